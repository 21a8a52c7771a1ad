import { CommandError } from '../failure.ts';
import { atHome, type HomeOptions } from '../home.ts';
import { describe, suiteNamed } from '../suite-names.ts';
import { canAsk, confirm, print } from '../terminal.ts';

/** A script has nobody to ask, and naming the suite is its consent. */
export function remove(name: string, options: HomeOptions & { yes?: boolean }): Promise<void> {
  return atHome(options, async (handset) => {
    const suite = suiteNamed(handset.suites, name);
    if (canAsk() && !options.yes && !(await confirm(`Remove ${describe(suite)} and its saves?`))) {
      throw new CommandError(`${suite.name} was not removed`);
    }
    await handset.remove(suite.id);
    print(`Removed ${describe(suite)}`);
  });
}
