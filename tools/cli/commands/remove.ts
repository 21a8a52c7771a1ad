import { CommandError } from '../failure.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { describe, ownerNamed } from '../suite-names.ts';
import { canAsk, confirm, print } from '../terminal.ts';

/** Without a terminal there is nobody to ask, so naming the suite counts as consent. */
export function remove(name: string, options: HomeOptions & { yes?: boolean; purge?: boolean }): Promise<void> {
  return withHome(options, async (handset) => {
    const { purge = false } = options;
    const { suite, isRemoved } = ownerNamed(handset, name);
    if (isRemoved && !purge) {
      throw new CommandError(`${describe(suite)} is already removed. --purge deletes its kept saves`);
    }
    const question = isRemoved
      ? `Delete the kept saves of ${describe(suite)} for good?`
      : `Remove ${describe(suite)}${purge ? ' and delete its saves for good?' : '? Its saves are kept.'}`;
    if (canAsk() && !options.yes && !(await confirm(question))) throw new CommandError('Nothing was removed');

    await handset.remove(suite.id, { purge });
    if (isRemoved) print(`Deleted the kept saves of ${describe(suite)}`);
    else print(`Removed ${describe(suite)}${purge ? ' and deleted its saves' : ''}`);
    if (handset.saves.removedSuites.some(({ id }) => id === suite.id)) {
      print('Its saves are kept: "jamjar saves kept" lists them, and "jamjar remove" with --purge deletes them');
    }
  });
}
