/** The text format of `readUTF` and `writeUTF`, on the suite's heap and clock. */
import * as format from '../../../api/java/io/modified-utf8.ts';
import { newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';

export function decodeModifiedUtf8(bytes: Int8Array): string {
  spendOnElements(bytes.length);
  return format.decodeModifiedUtf8(bytes);
}

/** Returns the bytes of the text, after a two-byte length. */
export function encodeModifiedUtf8(text: string): Int8Array {
  const encoded = format.encodeModifiedUtf8(text);
  spendOnElements(encoded.length);
  const bytes = newArray('byte', encoded.length);
  bytes.set(encoded);
  return bytes;
}
