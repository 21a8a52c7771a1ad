/** How a memory card is laid out in the handset's storage. docs/reference/storage-format.md describes it. */

import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { concatenate } from '../../kernel/bytes.ts';
import { STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';

const CARD_FORMAT = 1;
const LINE_FEED = 10;

const detailsSchema = v.object({
  /** From the root, with `/` between its parts and at neither end. */
  path: v.string(),
  isDirectory: v.boolean(),
  size: v.number(),
  lastModified: v.number(),
  readable: v.boolean(),
  writable: v.boolean(),
  hidden: v.boolean(),
});
const headerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(CARD_FORMAT), ...detailsSchema.entries }),
);

/** A file or directory. `data` may have room beyond `size`. */
export type CardEntry = v.InferOutput<typeof detailsSchema> & { data: Uint8Array };

/** Every key here is a key of the handset's storage. */
export interface CardState {
  readonly prefix: string;
  readonly entries: Map<string, CardEntry>;
  /** Entries that are damaged or from a later release. The suite cannot see them, and they are never overwritten. */
  readonly unreadable: Set<string>;
  readonly unsaved: Set<string>;
}

export function emptyCard(suiteId: string): CardState {
  const prefix = `${STORAGE_PREFIX.card}${suiteId}/`;
  return { prefix, entries: new Map(), unreadable: new Set(), unsaved: new Set() };
}

/** As on a real card's FAT file system, names keep their case but are compared without it. */
export function keyOf({ prefix }: CardState, path: string): string {
  return prefix + path.toLowerCase();
}

export function encodeEntry({ data, ...details }: CardEntry): Uint8Array {
  const header = strToU8(`${JSON.stringify({ format: CARD_FORMAT, ...details })}\n`);
  return concatenate([header, data.subarray(0, details.size)]);
}

function decodeEntry(bytes: Uint8Array): CardEntry | null {
  const start = bytes.indexOf(LINE_FEED) + 1;
  const header = v.safeParse(headerSchema, strFromU8(bytes.subarray(0, start)));
  if (!header.success || header.output.size !== bytes.length - start) return null;
  const { format: _, ...details } = header.output;
  return { ...details, data: new Uint8Array(bytes.subarray(start)) };
}

export async function loadCard(storage: Storage, suiteId: string): Promise<CardState> {
  const card = emptyCard(suiteId);
  for (const key of (await storage.keys(card.prefix)).sort()) {
    const entry = decodeEntry((await storage.read(key)) ?? new Uint8Array(0));
    if (entry) card.entries.set(key, entry);
    else card.unreadable.add(key);
  }
  return card;
}
