import { Command } from '../Command.ts';
import type { Item } from '../Item.ts';
import { captions } from './captions.ts';

/** A command that the user can choose, and the item that it belongs to, or `null` if it belongs to the screen. */
export interface Offer {
  readonly command: Command;
  readonly item: Item | null;
}

/** What each soft key offers. When the left one has several commands, it opens a menu of them. */
export interface SoftKeys {
  readonly soft1: readonly Offer[];
  readonly soft2: readonly Offer[];
}

/** The types that belong on the right key, best first. */
const BACK_TYPES: readonly number[] = [Command.BACK, Command.CANCEL, Command.STOP, Command.EXIT];

export function isBackCommand({ command }: Offer): boolean {
  return BACK_TYPES.includes(command.$record.type);
}

/** Orders commands by priority, after the one that the select key invokes. */
export function offersOf(
  commands: readonly Command[],
  item: Item | null = null,
  first: Command | null = null,
): Offer[] {
  return [...commands]
    .sort((a, b) => Number(b === first) - Number(a === first) || a.$record.priority - b.$record.priority)
    .map((command) => ({ command, item }));
}

/** @param offers In the order in which a menu should list them. */
export function assignSoftKeys(offers: readonly Offer[]): SoftKeys {
  const [back] = BACK_TYPES.flatMap((type) => offers.filter(({ command }) => command.$record.type === type));
  const right = back ?? (offers.length === 2 ? offers[1] : null);
  return { soft1: offers.filter((offer) => offer !== right), soft2: right ? [right] : [] };
}

export function softKeyLabel(offers: readonly Offer[]): string {
  return offers.length > 1 ? captions().options : (offers[0]?.command.$caption ?? '');
}

/** One of the handset's own commands, whose label MIDP requires to be empty. */
export function systemCommand(caption: string, type: number): Command {
  return Object.assign(new Command('', type, 0), { $caption: caption });
}
