import { Command } from '../Command.ts';

/** What each soft key offers. When the left one has several commands, it opens a menu of them. */
export interface SoftKeys {
  readonly soft1: readonly Command[];
  readonly soft2: readonly Command[];
}

/** The types that belong on the right key, best first. */
const LEAVING_TYPES: readonly number[] = [Command.BACK, Command.CANCEL, Command.STOP, Command.EXIT];

export function isLeaving(command: Command): boolean {
  return LEAVING_TYPES.includes(command.$record.type);
}

export function byPriority(commands: readonly Command[]): Command[] {
  return [...commands].sort((a, b) => a.$record.priority - b.$record.priority);
}

/** @param commands In the order in which a menu should list them. */
export function assignSoftKeys(commands: readonly Command[]): SoftKeys {
  const [leaving] = LEAVING_TYPES.flatMap((type) => commands.filter((command) => command.$record.type === type));
  const right = leaving ?? (commands.length === 2 ? commands[1] : null);
  return { soft1: commands.filter((command) => command !== right), soft2: right ? [right] : [] };
}

export function softKeyLabel(commands: readonly Command[]): string {
  return commands.length > 1 ? 'Options' : (commands[0]?.$record.label ?? '');
}
