import { reportFailure } from '../failure.ts';
import { atHome, type HomeOptions } from '../home.ts';
import { type InstallFlags, installSuite } from '../installing.ts';
import { groupPaths, readSuite } from '../suite-files.ts';
import { describe } from '../suite-names.ts';
import { print } from '../terminal.ts';

const VERBS = { installed: 'Installed', updated: 'Updated to', unchanged: 'Already installed:' };

/** A file that fails does not stop the others. */
export function install(paths: string[], options: HomeOptions & InstallFlags): Promise<void> {
  return atHome(options, async (handset) => {
    for (const group of groupPaths(paths)) {
      try {
        const { kind, suite } = await installSuite(handset, readSuite(group), options);
        print(`${VERBS[kind]} ${describe(suite)}`);
      } catch (error) {
        reportFailure(error);
      }
    }
  });
}
