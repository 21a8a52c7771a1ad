import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';

/** An action that the user can choose. The handset puts it on a soft key or in a menu, by its type and priority. */
export class Command {
  static readonly SCREEN = 1;
  static readonly BACK = 2;
  static readonly CANCEL = 3;
  static readonly OK = 4;
  static readonly HELP = 5;
  static readonly STOP = 6;
  static readonly EXIT = 7;
  static readonly ITEM = 8;

  /** @internal */
  readonly $record: Readonly<{ label: string; longLabel: string | null; type: number; priority: number }>;

  /** @internal What the handset shows for it, which for its own commands is not their empty label. */
  $caption: string;

  /** The lower its `priority`, the more important a command is. */
  constructor(label: string, commandType: number, priority: number);
  constructor(shortLabel: string, longLabel: string | null, commandType: number, priority: number);
  constructor(label: string, ...rest: [number, number] | [string | null, number, number]) {
    const [longLabel, type, priority] = rest.length === 2 ? [null, ...rest] : rest;
    if (type < Command.SCREEN || type > Command.ITEM)
      throw new IllegalArgumentException(`${type} is not a command type`);
    this.$record = { label, longLabel, type, priority };
    this.$caption = label;
  }

  getLabel(): string {
    return this.$record.label;
  }

  /** The label that menus show, if it has one of its own. */
  getLongLabel(): string | null {
    return this.$record.longLabel;
  }

  getCommandType(): number {
    return this.$record.type;
  }

  getPriority(): number {
    return this.$record.priority;
  }
}
