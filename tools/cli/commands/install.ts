import { existsSync } from 'node:fs';
import type { FoundSuite, Handset, SuiteFile } from '../../../runtime/index.ts';
import { bundledSuites } from '../bundled.ts';
import { CommandError, reportFailure } from '../failure.ts';
import { type HomeOptions, withHome } from '../home.ts';
import { type Installed, type InstallFlags, installSuite, toCommandError } from '../installing.ts';
import { Interruption } from '../interruption.ts';
import { describe } from '../suite-names.ts';
import { print, warn } from '../terminal.ts';
import { describeSkipped, walkPaths } from '../walking.ts';

const VERBS = { installed: 'Installed', updated: 'Updated to', unchanged: 'Already installed:' };
const COUNTED = { installed: 'installed', updated: 'updated', unchanged: 'already installed', failed: 'refused' };

type Outcome = keyof typeof COUNTED;

/** A file that fails does not stop the others. */
export function install(names: string[], options: HomeOptions & InstallFlags): Promise<void> {
  // A bundled suite can be installed by its name, so that the user can get back one that was removed.
  const bundledNamed = (name: string) =>
    existsSync(name) ? undefined : bundledSuites().find((suite) => suite.name.toLowerCase() === name.toLowerCase());
  const paths = names.filter((name) => !bundledNamed(name));
  return withHome(options, async (handset) => {
    for (const suite of names.flatMap((name) => bundledNamed(name) ?? [])) {
      await installOne(handset, await suite.load(), options);
    }
    if (paths.length > 0) await installAll(handset, paths, options);
  });
}

async function installAll(handset: Handset, paths: string[], options: InstallFlags): Promise<void> {
  const walk = walkPaths(paths);
  const counts = { installed: 0, updated: 0, unchanged: 0, failed: 0 };
  // Builds of one game clash with each other, and with --update only the last would be left.
  const spared = new Set<string>();
  let hasFoundAny = false;
  // A single suite may ask a question, which Ctrl+C must end at once.
  let interruption: Interruption | undefined;
  for await (const step of walk) {
    if (await interruption?.isRequested()) break;
    hasFoundAny ||= step.kind === 'suite' || step.error !== null;
    if (step.kind === 'skipped') {
      if (step.error) reportFailure(toCommandError(step.error, [{ name: step.path }]));
    } else if (step.isAlone) await installOne(handset, step.files, options);
    else {
      interruption ??= new Interruption();
      const result = await installOne(handset, step.files, { ...options, keepBoth: true, spared }, step);
      counts[result?.kind ?? 'failed']++;
      if (result) spared.add(result.suite.id);
    }
  }
  const totals = Object.entries(counts).filter(([, count]) => count > 0);
  if (totals.length > 0) print(totals.map(([outcome, count]) => `${count} ${COUNTED[outcome as Outcome]}`).join(', '));
  if (totals.length > 0 || paths.length > 1 || !process.exitCode) print(...describeSkipped(walk.skipped));
  if (interruption?.signal.aborted) warn('The install was interrupted. Run the same command to install the rest');
  else if (!hasFoundAny) throw new CommandError(`There is no suite in ${paths.join(', ')}`);
}

/**
 * Resolves to `null` if it is refused.
 * @param place Where the suite is in a batch.
 */
async function installOne(
  handset: Handset,
  files: SuiteFile[],
  options: InstallFlags,
  place?: FoundSuite,
): Promise<Installed | null> {
  try {
    const result = await installSuite(handset, files, options);
    const { kind, suite } = result;
    print(`${VERBS[kind]} ${describe(suite)}${place ? `, from ${place.path} [${place.done + 1}/${place.total}]` : ''}`);
    if (kind !== 'unchanged' && !suite.settings.device) print(`  ${suite.choice.reason}`);
    return result;
  } catch (error) {
    reportFailure(error);
    return null;
  }
}
