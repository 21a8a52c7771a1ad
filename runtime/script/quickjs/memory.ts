/** Measures and copies the memory of a sandbox. QuickJS's own count misses large strings, Maps and async locals. */
import { type Pointer, UNUSED_STACK } from './binary.ts';

/** dlmalloc keeps a chunk's size, with flags in its low bits, in the word before its contents. */
const FLAG_BITS = 7;
const IN_USE = 2;
/** A free chunk starts with its size and its links in malloc's lists and trees. Its last word repeats its size. */
const FREE_HEADER_WORDS = 7;
const BLOCK_WORDS = 1024;

export interface Usage {
  readonly bytesInUse: number;
  /** No allocated memory lies past this address. */
  readonly end: Pointer;
}

/** The parts of a memory that are not zeros. */
export type MemoryImage = { readonly at: number; readonly words: Int32Array }[];

/**
 * Walks malloc's chunks, from one that was allocated early and is never freed.
 * @param onFree Is given the range of words in which a free chunk holds only old data.
 */
export function measure(words: Int32Array, first: Pointer, onFree?: (start: number, end: number) => void): Usage {
  let bytesInUse = 0;
  let wasFree = false;
  for (let index = (first >> 2) - 1; ; ) {
    const head = words[index];
    const size = head & ~FLAG_BITS;
    const isFree = (head & IN_USE) === 0;
    // Adjacent free chunks are always merged, so the only two in a row are the last chunk and its footer.
    if ((isFree && wasFree) || !(size > 0)) return { bytesInUse, end: (index + 1) << 2 };
    if (!isFree) bytesInUse += size;
    else if (size >> 2 > FREE_HEADER_WORDS) onFree?.(index + FREE_HEADER_WORDS, index + (size >> 2) - 1);
    wasFree = isFree;
    index += size >> 2;
  }
}

/** What one allocation takes. */
export function chunkBytes(words: Int32Array, contents: Pointer): number {
  return words[(contents >> 2) - 1] & ~FLAG_BITS;
}

/** The copy has zeros for the old data in free chunks, so that it compresses well. The memory itself is not changed. */
export function copyMemory(words: Int32Array, first: Pointer): MemoryImage {
  const image: MemoryImage = [];
  /** The start and end of each free range, in order. */
  const free: number[] = [];
  const endWord = measure(words, first, (start, end) => free.push(start, end)).end >> 2;
  let runStart = 0;
  for (let at = 0; runStart < endWord; at += BLOCK_WORDS) {
    if (at < endWord && !isBlank(words, at)) continue;
    if (at > runStart) image.push({ at: runStart, words: words.slice(runStart, at) });
    runStart = at + BLOCK_WORDS;
  }
  let next = 0;
  for (const { at, words: copy } of image) {
    while (free[next + 1] <= at) next += 2;
    for (let index = next; free[index] < at + copy.length; index += 2) {
      copy.fill(0, Math.max(0, free[index] - at), free[index + 1] - at);
    }
  }
  return image;
}

/** @param end The end of the memory that may hold old data, which is cleared. */
export function restoreMemory(words: Int32Array, image: MemoryImage, end: Pointer): void {
  words.fill(0, 0, end >> 2);
  for (const run of image) words.set(run.words, run.at);
}

function isBlank(words: Int32Array, start: number): boolean {
  if (start >= UNUSED_STACK.start >> 2 && start < UNUSED_STACK.end >> 2) return true;
  for (let index = start; index < start + BLOCK_WORDS; index++) if (words[index] !== 0) return false;
  return true;
}
