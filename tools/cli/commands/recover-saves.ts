import type { Handset } from '../../../runtime/index.ts';
import { CommandError } from '../failure.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { suiteNamed } from '../suite-names.ts';
import { printTable } from '../table.ts';
import { print } from '../terminal.ts';

type SetAsideStore = Awaited<ReturnType<Handset['saves']['listSetAside']>>[number];

/** Lists the record stores that were set aside as damaged or, given a number from that list, puts one back. */
export function recoverSaves(name: string, number: number | undefined, options: HomeOptions): Promise<void> {
  return withHome(options, async ({ suites, saves }) => {
    const suite = suiteNamed(suites, name);
    const stores = await saves.listSetAside(suite.id);
    if (number === undefined) {
      if (stores.length === 0) return print(`${suite.name} has no saves that were set aside`);
      const rows = stores.map((store) => [`${store.number}`, store.name, soundPartOf(store)]);
      return printTable(['Number', 'Save', 'Sound records'], rows);
    }
    const store = stores.find((each) => each.number === number);
    if (!store) throw new CommandError(`${suite.name} has no save that was set aside as number ${number}`);
    const wereKept = await saves.recover(suite.id, number);
    print(`Recovered the save "${store.name}" of ${suite.name}. Sound records: ${soundPartOf(store)}`);
    if (wereKept) print('The saves that it had are kept: see "jamjar saves kept"');
  });
}

function soundPartOf({ soundRecords, records }: SetAsideStore): string {
  return `${soundRecords} of ${records ?? 'an unknown number'}`;
}
