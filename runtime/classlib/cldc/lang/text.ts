/** What `String`, `StringBuffer` and the streams share in making and taking apart text. */
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { exception, invoke, isString, reserve, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { Reference } from '../../../jvm/objects.ts';
import { checkRange } from '../checks.ts';

export const STRING_BOUNDS = 'StringIndexOutOfBoundsException';

/** Characters passed to one host call. Hosts limit how many arguments a call may have. */
const CHUNK = 4096;

/** Counts the memory and the time for keeping this many more characters. */
export function reserveCharacters(count: number): void {
  reserve(2 * count);
  spendOnElements(count);
}

export function charAt(text: string, index: number): number {
  if (index < 0 || index >= text.length) throw exception(STRING_BOUNDS, `${index}`);
  return text.charCodeAt(index);
}

/** Like `slice`, but a short result is copied, so that it does not keep a large uncounted text alive in the host. */
export function copySlice(text: string, start: number, end: number): string {
  const slice = text.slice(start, end);
  // Hosts copy a concatenation's characters before they slice it.
  return text.length > 256 && slice.length < text.length / 2 ? ` ${slice}`.slice(1) : slice;
}

export function fromChars(chars: Uint16Array, offset = 0, count = chars.length, thrown = STRING_BOUNDS): string {
  checkRange(chars.length, offset, count, thrown);
  spendOnElements(count);
  const end = offset + count;
  let text = '';
  for (let start = offset; start < end; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, chars.subarray(start, Math.min(end, start + CHUNK)));
  }
  return text;
}

export function getChars(text: string, start: number, end: number, target: Uint16Array, offset: number): void {
  checkRange(text.length, start, end - start, STRING_BOUNDS);
  checkRange(target.length, offset, end - start, 'ArrayIndexOutOfBoundsException');
  spendOnElements(end - start);
  for (let index = start; index < end; index++) target[offset + index - start] = text.charCodeAt(index);
}

const nullToText = continuation('text.nullToText', (_: null, text: string | null) => text ?? 'null');

/** An object as string concatenation shows it. */
export function textOf(object: Reference | null): Flow<string> {
  if (object === null) return 'null';
  if (isString(object)) return object.value;
  return after(invoke('Object', object, 'String? toString()'), nullToText, null);
}

/** Drops spaces and control characters from both ends. */
export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 0x20) start++;
  while (start < end && text.charCodeAt(end - 1) <= 0x20) end--;
  return copySlice(text, start, end);
}
