import { CommandError } from '../failure.ts';
import { atHome, type HomeOptions } from '../home.ts';
import { writeOutput } from '../output-file.ts';
import { usingFile } from '../replaying.ts';
import { describe, suiteNamed } from '../suite-names.ts';
import { printTable } from '../table.ts';
import { canAsk, confirm, print } from '../terminal.ts';

export function exportSaves(name: string, path: string, options: HomeOptions): Promise<void> {
  return atHome(options, async ({ suites, saves }) => {
    const suite = suiteNamed(suites, name);
    writeOutput(path, await saves.export(suite.id));
    print(`Wrote the saves of ${describe(suite)} to ${path}${(await saves.has(suite.id)) ? '' : '. It has none yet'}`);
  });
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
