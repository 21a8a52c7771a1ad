import { existsSync, readFileSync, statSync } from 'node:fs';
import type { Omission } from '../../../runtime/index.ts';
import { CommandError, EXIT } from '../failure.ts';
import { atHome, type HomeOptions } from '../home.ts';
import { checkOutputs, writeOutput } from '../output-file.ts';
import { SAVES } from '../output-kinds.ts';
import { usingFile } from '../replaying.ts';
import { describe, suiteNamed } from '../suite-names.ts';
import { printTable } from '../table.ts';
import { canAsk, confirm, print, warn } from '../terminal.ts';

export function exportSaves(name: string, path: string, options: HomeOptions): Promise<void> {
  checkOutputs([{ path, kind: SAVES }]);
  return atHome(options, async ({ suites, saves }) => {
    const suite = suiteNamed(suites, name);
    const { file, leftOut } = await saves.export(suite.id);
    const isWhole = leftOut.length === 0;
    const isEmpty = !(await saves.has(suite.id));
    warn(...leftOut.map((omission) => `Left out, because it is damaged in the home: ${nameOf(omission)}`));
    // The file that is there may be the last sound copy.
    if ((isEmpty || !isWhole) && holdsOtherThan(file, path)) {
      const why = isEmpty ? `${describe(suite)} has no saves` : 'Only part of the saves can be exported';
      throw new CommandError(`${why}, so ${path} was not replaced. Name a new file`);
    }
    writeOutput(path, SAVES, file);
    if (!isWhole) throw new CommandError(`${path} holds only part of the saves of ${describe(suite)}`, EXIT.failed);
    print(`Wrote the saves of ${describe(suite)} to ${path}${isEmpty ? '. It has none yet' : ''}`);
  });
}

function holdsOtherThan(file: Uint8Array, path: string): boolean {
  return existsSync(path) && statSync(path).size > 0 && !readFileSync(path).equals(file);
}

function nameOf({ kind, name }: Omission): string {
  if (kind === 'store') return `the save "${name}"`;
  return kind === 'cardFile' ? `the file ${name}` : 'part of a save that was set aside';
}

/** As with `remove`, a script has nobody to ask. Nothing is lost by it, since the saves that are replaced are kept. */
export function importSaves(
  name: string,
  path: string,
  options: HomeOptions & { yes?: boolean; anySuite?: boolean },
): Promise<void> {
  return atHome(
    options,
    async ({ suites, saves }) => {
      const suite = suiteNamed(suites, name);
      if (canAsk() && !options.yes && (await saves.has(suite.id))) {
        if (!(await confirm(`Replace the saves of ${describe(suite)}?`)))
          throw new CommandError('Nothing was imported');
      }
      const kept = await usingFile(path, (bytes) => saves.import(suite.id, bytes, options));
      print(`Imported the saves of ${describe(suite)}`);
      if (kept) print('The ones that it had are kept: see "jamjar saves kept"');
    },
    { startTime: Date.now() },
  );
}

/** Lists the saves that have been replaced or, given a number from that list, goes back to them. */
export function keptSaves(name: string, number: number | undefined, options: HomeOptions): Promise<void> {
  return atHome(
    options,
    async ({ suites, saves }) => {
      const suite = suiteNamed(suites, name);
      const kept = await saves.listKept(suite.id);
      if (number === undefined) {
        const rows = kept.map(({ keptAt }, index) => [`${index + 1}`, new Date(keptAt).toISOString()]);
        return kept.length > 0 ? printTable(['Number', 'Kept'], rows) : print(`${suite.name} has no kept saves`);
      }
      if (number > kept.length) throw new CommandError(`${suite.name} has no kept saves numbered ${number}`);
      await saves.returnTo(suite.id, kept[number - 1].id);
      print(`${suite.name} has gone back to those saves. The ones that it had are kept`);
    },
    { startTime: Date.now() },
  );
}
