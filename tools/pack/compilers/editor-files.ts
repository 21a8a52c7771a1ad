import type { Folder } from '../folder.ts';
import { compileSheet } from './aseprite/compile-sheet.ts';
import { Unsupported } from './binary-writer.ts';
import type { Compiler } from './compiler.ts';
import { compileMap } from './tiled/compile-map.ts';

type Kind = 'map' | 'part of a map' | 'sheet' | 'other';

/** Compiles Tiled's maps to `.map` and Aseprite's sheets to `.ani`. Any other JSON is packed as it is. */
export const editorFiles: Compiler = {
  matches: /\.(json|tmj|tsj|tj)$/i,
  compile(path, res) {
    const kind = kindOf(path, res);
    if (kind === 'other') return [{ path, bytes: res.read(path) }];
    if (kind === 'part of a map') return [];
    try {
      const [extension, compile] = kind === 'map' ? ['.map', compileMap] : ['.ani', compileSheet];
      return [{ path: path.replace(/\.\w+$/, extension), bytes: compile(path, res) }];
    } catch (error) {
      throw error instanceof Unsupported ? res.error(path, error.message) : error;
    }
  },
};

/** Both editors save as plain `.json`, so the file's contents decide its kind. */
function kindOf(path: string, res: Folder): Kind {
  if (/\.tmj$/i.test(path)) return 'map';
  if (/\.(tsj|tj)$/i.test(path)) return 'part of a map';
  const text = new TextDecoder().decode(res.read(path));
  try {
    const json = JSON.parse(text) ?? {};
    if (json.layers && json.tilesets && json.orientation) return 'map';
    if (json.tilewidth && 'tilecount' in json && 'columns' in json) return 'part of a map';
    if (json.type === 'template' && json.object) return 'part of a map';
    return /aseprite|libresprite/i.test(json.meta?.app) ? 'sheet' : 'other';
  } catch {
    // A damaged file that one of the editors wrote goes to its compiler, which says what is wrong with it.
    const letters = text.replaceAll('\0', '');
    if (letters.includes('"spriteSourceSize"')) return 'sheet';
    return /"(tiledversion|compressionlevel|tilelayer)"/.test(letters) ? 'map' : 'other';
  }
}
