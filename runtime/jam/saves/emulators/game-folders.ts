/** Finds the folders in which other emulators keep a game's record stores. */
import type { Emulator, ForeignStore, FoundStores } from './emulator.ts';
import { FREEJ2ME } from './freej2me.ts';
import { J2ME_LOADER } from './j2me-loader.ts';
import { EARLY_KEMULATOR, KEMULATOR } from './kemulator.ts';

/** FreeJ2ME is last, because its files are the hardest to tell from others. */
const EMULATORS = [J2ME_LOADER, KEMULATOR, EARLY_KEMULATOR, FREEJ2ME];

/** A way to read each file, by its path with forward slashes. */
export type Readers = ReadonlyMap<string, () => Promise<Uint8Array>>;

export interface GameFolder {
  readonly path: string;
  readonly emulator: Emulator;
  /** The game that it is named for; `null` if that is unknown. */
  readonly game: string | null;
  read(): Promise<ForeignStore[]>;
}

export async function gameFoldersIn(readers: Readers): Promise<GameFolder[]> {
  const found = new Map<string, { emulator: Emulator; parts: FoundStores[] }>();
  for (const [path, files] of byFolder(readers)) {
    const names = path.split('/');
    const folder = { name: names.at(-1) ?? '', parentName: names.at(-2) ?? '', files };
    for (const emulator of EMULATORS) {
      const stores = await emulator.find(folder);
      if (!stores) continue;
      const gamePath = names.slice(0, names.length - stores.levelsUp).join('/');
      if (!found.get(gamePath)?.parts.push(stores)) found.set(gamePath, { emulator, parts: [stores] });
      break;
    }
  }
  return [...found].map(([path, { emulator, parts }]) => ({
    path,
    emulator,
    game: path === '' ? null : emulator.gameOf(path.slice(path.lastIndexOf('/') + 1)),
    read: async () => (await Promise.all(parts.map(({ read }) => read()))).flat(),
  }));
}

function byFolder(readers: Readers): Map<string, Readers> {
  const folders = new Map<string, Map<string, () => Promise<Uint8Array>>>();
  for (const [path, read] of readers) {
    const slash = path.lastIndexOf('/');
    const [folder, name] = [path.slice(0, Math.max(slash, 0)), path.slice(slash + 1)];
    // macOS leaves a `._` file beside each file that it copies.
    if (!name.startsWith('._')) folders.set(folder, (folders.get(folder) ?? new Map()).set(name, read));
  }
  return folders;
}
