import type { Handset, InstalledSuite, KeptReason, KeptSaves } from '../../../runtime/index.ts';
import { CommandError } from '../failure.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { withCommandErrors } from '../replaying.ts';
import { describe, ownerNamed } from '../suite-names.ts';
import { printTable } from '../table.ts';
import { canAsk, confirm, print } from '../terminal.ts';

const REASONS: Record<KeptReason, string> = {
  replaced: 'Before they were replaced',
  removal: 'When the suite was removed',
  update: 'Before an update',
  rebuild: 'Before another build of the same version',
  resume: 'Before the suite continued from an earlier state',
};

/** Lists the suites that have kept saves, or one suite's kept saves, or goes back to some by their number in that list. */
export function keptSaves(name: string | undefined, number: number | undefined, options: HomeOptions): Promise<void> {
  return withHome(options, async (handset) => {
    if (name === undefined) return listOwners(handset);
    const { suite, isRemoved } = ownerNamed(handset, name);
    if (number === undefined) return listKept(handset, suite);
    if (isRemoved)
      throw new CommandError(`${describe(suite)} was removed. Install it again, and then return to its saves`);
    const { id } = await keptNumbered(handset, suite, number);
    const wereKept = await withCommandErrors(suite.name, () => handset.saves.returnTo(suite.id, id));
    print(`${suite.name} has gone back to those saves${wereKept ? '. The ones that it had are kept' : ''}`);
  });
}

export function discardKept(name: string, number: number, options: HomeOptions & { yes?: boolean }): Promise<void> {
  return withHome(options, async (handset) => {
    const { suite } = ownerNamed(handset, name);
    const kept = await keptNumbered(handset, suite, number);
    const what = `the saves of ${describe(suite)} that were kept on ${dateOf(kept)}`;
    if (canAsk() && !options.yes && !(await confirm(`Delete ${what}?`))) throw new CommandError('Nothing was deleted');
    await handset.saves.discardKept(suite.id, kept.id);
    print(`Deleted ${what}`);
  });
}

/** @param number From 1, which is the newest. */
export async function keptNumbered({ saves }: Handset, suite: InstalledSuite, number: number): Promise<KeptSaves> {
  const kept = (await saves.listKept(suite.id)).at(number - 1);
  if (!kept) throw new CommandError(`${suite.name} has no kept saves numbered ${number}`);
  return kept;
}

async function listOwners({ suites, saves }: Handset): Promise<void> {
  const rows: string[][] = [];
  for (const suite of [...suites, ...saves.removedSuites]) {
    const kept = await saves.listKept(suite.id);
    const state = saves.removedSuites.includes(suite) ? 'removed' : 'installed';
    if (kept.length > 0) rows.push([suite.name, suite.vendor, suite.id, state, `${kept.length}`, dateOf(kept[0])]);
  }
  if (rows.length > 0) printTable(['Name', 'Vendor', 'Id', 'State', 'Kept saves', 'Latest'], rows);
  else print('No suite has kept saves');
}

async function listKept({ saves }: Handset, suite: InstalledSuite): Promise<void> {
  const rows = (await saves.listKept(suite.id)).map((kept, index) => [
    `${index + 1}`,
    dateOf(kept),
    REASONS[kept.reason],
  ]);
  if (rows.length > 0) printTable(['Number', 'Kept', 'Why'], rows);
  else print(`${suite.name} has no kept saves`);
  for (const { id, name } of saves.removedSuites) {
    if (id !== suite.id && name === suite.name) print(`A removed suite of that name has some: jamjar saves kept ${id}`);
  }
}

function dateOf({ keptAt }: KeptSaves): string {
  return new Date(keptAt).toISOString();
}
