import type { Profile } from '../../kernel/profile.ts';
import type { SuiteRecords } from '../install/suite-records.ts';
import type { InstalledSuite } from '../suite.ts';
import type { Messages } from './messages.ts';
import type { Command, Icon, Route, SoftKey } from './page.ts';

/** The installed suites and the localised messages, from which the pages are built. */
export interface MenuContext {
  readonly messages: Messages;
  readonly installed: SuiteRecords;
  profileOf(suite: InstalledSuite): Profile;
  incompatibility(suite: InstalledSuite): string | null;
}

export const GO_BACK: Command = { kind: 'back' };
export const back = (messages: Messages): SoftKey => ({ label: messages.back, command: GO_BACK });
export const visit = (route: Route): Command => ({ kind: 'visit', route });
export const VISIT_LETTERS = visit({ kind: 'letters', prefix: '' });
export const iconOf = ({ icon, title }: InstalledSuite): Icon => ({ file: icon, name: title });

export function openCommand({ id, midlets }: InstalledSuite): Command {
  return midlets.length > 1 ? visit({ kind: 'midlets', suiteId: id }) : { kind: 'launch', suiteId: id, midlet: 1 };
}

export const describeHandset = ({ name, screen }: Profile): string => `${screen.width}x${screen.height}, ${name}`;
