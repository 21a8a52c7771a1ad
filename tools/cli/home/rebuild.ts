import { join } from 'node:path';
import { databaseFiles, isLog, isTable } from './database.ts';
import { isolated } from './isolated.ts';
import { removeFolder } from './scratch.ts';

/** Makes a new database, in `storage` under the work folder, of all that can be read in a damaged one. */
export async function rebuild(dir: string, workFolder: string): Promise<string> {
  const target = join(workFolder, 'storage');
  const salvages = async (names: string[]): Promise<boolean> => {
    removeFolder(workFolder);
    return (await isolated('salvage', workFolder, { dir, names }, target)) !== null;
  };
  /** Bisects a set of files that LevelDB fails on, to find those to leave out. */
  const readableOf = async (failing: string[]): Promise<string[]> => {
    if (failing.length <= 1) return [];
    const readable: string[] = [];
    for (const half of [failing.slice(0, failing.length / 2), failing.slice(failing.length / 2)]) {
      readable.push(...((await salvages(half)) ? half : await readableOf(half)));
    }
    return readable;
  };

  const names = databaseFiles(dir).filter((name) => isTable(name) || isLog(name));
  if ((await salvages(names)) || (await salvages(await readableOf(names)))) return target;
  throw new Error('it is damaged, and could not be rebuilt. Restore a backup of it');
}
