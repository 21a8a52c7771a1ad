import { existsSync } from 'node:fs';
import type { SuiteFile } from '../../../runtime/index.ts';
import { bundledSuites } from '../bundled.ts';
import { reportFailure } from '../failure.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { type InstallFlags, installSuite } from '../installing.ts';
import { groupPaths, readSuite, type SuitePaths } from '../suite-files.ts';
import { describe } from '../suite-names.ts';
import { print } from '../terminal.ts';

const VERBS = { installed: 'Installed', updated: 'Updated to', unchanged: 'Already installed:' };

/** A file that fails does not stop the others. */
export function install(paths: string[], options: HomeOptions & InstallFlags): Promise<void> {
  return withHome(options, async (handset) => {
    for (const group of groupPaths(paths)) {
      try {
        const { kind, suite } = await installSuite(handset, await filesOf(group), options);
        print(`${VERBS[kind]} ${describe(suite)}`);
        if (kind !== 'unchanged' && !suite.settings.device) print(`  ${suite.choice.reason}`);
      } catch (error) {
        reportFailure(error);
      }
    }
  });
}

/** A bundled suite can be installed by its name, so that the user can get back one that was removed. */
async function filesOf(group: SuitePaths): Promise<SuiteFile[]> {
  const [path] = group;
  const bundled = bundledSuites().find(({ name }) => name.toLowerCase() === path.toLowerCase());
  return bundled && !existsSync(path) ? bundled.load() : readSuite(group);
}
