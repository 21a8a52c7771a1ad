import { type Handset, InstallError, type InstallResult, type SuiteFile } from '../../runtime/index.ts';
import { CommandError } from './failure.ts';
import { describe } from './suite-names.ts';
import { ask, canAsk, warn } from './terminal.ts';

export interface InstallFlags {
  update?: boolean;
  keepBoth?: boolean;
  ignoreJad?: boolean;
  charset?: string;
  /** The ids of suites that `update` must not replace. A suite that clashes with one is installed beside it. */
  spared?: ReadonlySet<string>;
}

type Clash = Extract<InstallResult, { kind: 'clash' }>;
export type Installed = Exclude<InstallResult, Clash>;

const RELATIONS = { newer: 'is newer', older: 'is older', same: 'has the same version but other contents' };
const FOR_A_RELEASE = {
  advice: 'Give --update to replace it and keep its saves, or --keep-both',
  question: 'Update it and keep its saves (u), keep both (k), or cancel (Enter)?',
};
const FOR_A_DIFFERENT_SUITE = {
  advice: 'Give --keep-both to install it beside the other (recommended), or --update to replace that',
  question: 'Keep both (k, recommended), replace the installed one (u), or cancel (Enter)?',
};

/** Installs one suite. A clash is resolved by the options, or else by asking. */
export async function installSuite(handset: Handset, files: SuiteFile[], options: InstallFlags): Promise<Installed> {
  const source = files[files.length - 1].name;
  const { update, keepBoth, spared, charset, ignoreJad: ignoreDescriptor } = options;
  const onClash = update ? (spared ? undefined : 'update') : keepBoth ? 'keep-both' : undefined;
  const result = await handset.install(files, { onClash, charset, ignoreDescriptor }).catch((error: unknown) => {
    throw toCommandError(error, files);
  });
  if (result.kind === 'clash') {
    const answer = spared
      ? { update: !spared.has(result.installed.id), keepBoth: true }
      : await resolveClash(result, source);
    return installSuite(handset, files, { charset, ignoreJad: ignoreDescriptor, ...answer });
  }
  for (const note of result.notes) warn(note.includes(source) ? note : `${source}: ${note}`);
  if (result.kind === 'installed' && (await handset.saves.listKept(result.suite.id)).at(0)?.reason === 'removal') {
    const { id, name } = result.suite;
    warn(`${name} has kept saves from before it was removed. To return to the latest, run: jamjar saves kept ${id} 1`);
  }
  return result;
}

/** Converts an `InstallError` to a `CommandError`, and returns any other error unchanged. */
export function toCommandError(error: unknown, files: readonly { name: string }[]): unknown {
  if (!(error instanceof InstallError)) return error;
  const { status, statusText, message } = error;
  const hint = files.length > 1 && [905, 906].includes(status) ? '. --ignore-jad installs the JAR alone' : '';
  return new CommandError(
    `Cannot install ${files[files.length - 1].name} (${status} ${statusText}): ${message}${hint}`,
  );
}

async function resolveClash(
  { installed, incoming, relation, isDifferentSuite }: Clash,
  source: string,
): Promise<InstallFlags> {
  const comparison = isDifferentSuite
    ? 'starts different MIDlets, so it is probably another suite'
    : RELATIONS[relation];
  const facts = `${describe(installed)} is installed, and ${source} (${incoming.version}) ${comparison}.`;
  const { advice, question } = isDifferentSuite ? FOR_A_DIFFERENT_SUITE : FOR_A_RELEASE;
  if (!canAsk()) throw new CommandError(`${facts} ${advice}`);
  warn(facts);
  const answer = await ask(question);
  if (['u', 'update'].includes(answer)) return { update: true };
  if (['k', 'keep', 'keep both'].includes(answer)) return { keepBoth: true };
  throw new CommandError(`${source} was not installed`);
}
