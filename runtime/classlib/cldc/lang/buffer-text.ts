/**
 * The characters of a `StringBuffer`. Most buffers only append, which the host's strings do without copying. But a
 * string cannot be changed, and indexing it after an append copies all of it. So a long buffer that is changed or
 * indexed keeps its first part in an array.
 */
import { reserve, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { charAt, copySlice, fromChars, getChars } from './text.ts';

export interface BufferText {
  /** The first `headLength` characters, if any are in an array. */
  head: Uint16Array | null;
  headLength: number;
  /** The rest. */
  tail: string;
}

/** Copying a string up to this long costs less than making an array. */
const SHORT = 64;

export const lengthOf = ({ headLength, tail }: BufferText): number => headLength + tail.length;

export function wholeText({ head, headLength, tail }: BufferText): string {
  spendOnElements(tail.length);
  return head ? fromChars(head, 0, headLength) + tail : tail;
}

/** For an index that is in range. */
export function charOf(buffer: BufferText, index: number): number {
  return isShortString(buffer) ? charAt(buffer.tail, index) : unpack(buffer, 0)[index];
}

/** For a range that is in the buffer. */
export function copyChars(buffer: BufferText, start: number, end: number, target: Uint16Array, offset: number): void {
  const { head, tail } = buffer;
  if (head) getChars(fromChars(unpack(buffer, 0), start, end - start), 0, end - start, target, offset);
  else getChars(tail, start, end, target, offset);
}

/** For a range that is in the buffer. */
export function replace(buffer: BufferText, start: number, end: number, replacement: string): void {
  const { tail } = buffer;
  const length = lengthOf(buffer);
  if (isShortString(buffer) || (start === 0 && end === length)) {
    buffer.tail = copySlice(tail, 0, start) + replacement + copySlice(tail, end, tail.length);
    buffer.head = null;
    buffer.headLength = 0;
    return;
  }
  const growth = replacement.length - (end - start);
  const head = unpack(buffer, Math.max(0, growth));
  if (growth !== 0) head.copyWithin(end + growth, end, length);
  write(replacement, head, start);
  buffer.headLength += growth;
}

const isShortString = ({ head, tail }: BufferText): boolean => head === null && tail.length <= SHORT;

/** Moves all the characters into the array, and leaves room for some more. */
function unpack(buffer: BufferText, room: number): Uint16Array {
  const length = lengthOf(buffer);
  let { head } = buffer;
  if (!head || head.length < length + room) {
    const size = Math.max(length + room, 2 * (head?.length ?? 0));
    // The tail's characters are counted already.
    reserve(2 * (size - buffer.tail.length));
    const larger = new Uint16Array(size);
    if (head) larger.set(head);
    head = larger;
  }
  write(buffer.tail, head, buffer.headLength);
  buffer.head = head;
  buffer.headLength = length;
  buffer.tail = '';
  return head;
}

function write(text: string, target: Uint16Array, offset: number): void {
  for (let index = 0; index < text.length; index++) target[offset + index] = text.charCodeAt(index);
}
