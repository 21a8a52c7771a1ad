import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** Short enough to be packed in the middle of a frame. */
const BLOCK_CHARACTERS = 32_000;

/**
 * The elements of a JSON array, each after a comma. Text is far quicker to snapshot than as many records, and blocks
 * that never change are quicker still, and are shared by all rewind checkpoints.
 */
export interface PackedList {
  /** All but the newest text, deflated. */
  readonly blocks: readonly Uint8Array[];
  readonly tail: string;
  readonly characters: number;
}

export const EMPTY: PackedList = { blocks: [], tail: '', characters: 0 };

export function append({ blocks, tail, characters }: PackedList, element: unknown): PackedList {
  const text = `,${JSON.stringify(element)}`;
  const longer = { blocks, tail: tail + text, characters: characters + text.length };
  if (longer.tail.length < BLOCK_CHARACTERS) return longer;
  return { ...longer, blocks: [...blocks, deflateSync(strToU8(longer.tail), { level: 1 })], tail: '' };
}

export function elementsOf<Element>({ blocks, tail }: PackedList): Element[] {
  const text = blocks.map((block) => strFromU8(inflateSync(block))).join('') + tail;
  return JSON.parse(`[${text.slice(1)}]`);
}
