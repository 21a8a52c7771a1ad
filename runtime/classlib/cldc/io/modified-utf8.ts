/** The text format of `readUTF` and `writeUTF`, on the suite's heap and clock. */
import * as format from '../../../api/java/io/modified-utf8.ts';
import { newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';

/** ASCII up to this long, such as a name, is quickest to build a character at a time. */
const SHORT_TEXT = 12;

export function decodeModifiedUtf8(bytes: Int8Array): string {
  spendOnElements(bytes.length);
  if (bytes.length > SHORT_TEXT) return format.decodeModifiedUtf8(bytes);
  let text = '';
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index] < 0) return format.decodeModifiedUtf8(bytes);
    text += String.fromCharCode(bytes[index]);
  }
  return text;
}

/** Returns the bytes of the text, after a two-byte length. */
export function encodeModifiedUtf8(text: string): Int8Array {
  const encoded = format.encodeModifiedUtf8(text);
  spendOnElements(encoded.length);
  const bytes = newArray('byte', encoded.length);
  bytes.set(encoded);
  return bytes;
}
