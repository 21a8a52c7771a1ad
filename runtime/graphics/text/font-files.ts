import { strFromU8 } from 'fflate';
import type { Assets } from '../../kernel/assets.ts';
import { GlyphFile } from './glyph-file.ts';
import type { Shaper } from './shaper/shaper.ts';

const filesByAssets = new WeakMap<Assets, FontFiles>();

/** Reads each file when a text first needs it, and keeps it for every handset that has the same assets. */
export class FontFiles {
  private readonly glyphFiles = new Map<string, GlyphFile>();
  private loadedShaper: Shaper | undefined;

  private constructor(private readonly assets: Assets) {}

  static of(assets: Assets): FontFiles {
    const files = filesByAssets.get(assets) ?? new FontFiles(assets);
    filesByAssets.set(assets, files);
    return files;
  }

  glyphs(path: string): GlyphFile {
    const file = this.glyphFiles.get(path) ?? new GlyphFile(this.assets.read(path));
    this.glyphFiles.set(path, file);
    return file;
  }

  /** A module cannot be imported synchronously, so tools/build/shaper.js writes the body of a function. */
  get shaper(): Shaper {
    if (!this.loadedShaper) {
      const LoadedShaper: typeof Shaper = new Function(strFromU8(this.assets.read('shaper/shaper.js')))();
      this.loadedShaper = new LoadedShaper(this.assets);
    }
    return this.loadedShaper;
  }
}
