import type { Command } from './Command.ts';
import type { Item } from './Item.ts';

/** Is told which of an item's commands the user chose. */
export interface ItemCommandListener {
  commandAction(command: Command, item: Item): void;
}
