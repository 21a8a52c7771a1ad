/** Character sets, with the exceptions and costs that a Java suite sees. */
import { unsigned } from '../../../api/core/arrays.ts';
import { platform } from '../../../api/core/context.ts';
import { exception, newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { decode, encode, isSupported } from '../../../kernel/charsets.ts';
import { checkRange } from '../checks.ts';
import { STRING_BOUNDS } from '../lang/text.ts';

export function defaultEncoding(): string {
  return checkEncoding(platform().suite.systemProperty('microedition.encoding') ?? 'ISO-8859-1');
}

export function checkEncoding(name: string): string {
  spendOnElements(name.length);
  if (!isSupported(name)) throw exception('UnsupportedEncodingException', name);
  return name;
}

export function decodeBytes(bytes: Int8Array, offset: number, length: number, encoding: string): string {
  checkRange(bytes.length, offset, length, STRING_BOUNDS);
  spendOnElements(length);
  return decode(unsigned(bytes, offset, length), encoding);
}

/** The result is on the suite's heap. */
export function encodeText(text: string, encoding: string): Int8Array {
  spendOnElements(text.length);
  const encoded = encode(text, encoding);
  const bytes = newArray('byte', encoded.length);
  bytes.set(encoded);
  return bytes;
}
