import type { Command } from './Command.ts';
import type { Displayable } from './Displayable.ts';

/** Is told which of a screen's commands the user chose. */
export interface CommandListener {
  commandAction(command: Command, displayable: Displayable): void;
}
