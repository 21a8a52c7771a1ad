/** The text format of `readUTF` and `writeUTF`: each char on its own in one to three bytes, and NUL in two. */
import { exception, newArray, spendOnElements } from '../../binding/helpers.ts';
import { fromChars } from '../lang/text.ts';

const MAX_BYTES = 0xffff;

function malformed(index: number): never {
  throw exception('UTFDataFormatException', `Malformed input at byte ${index}`);
}

export function decodeModifiedUtf8(bytes: Int8Array): string {
  const chars = new Uint16Array(bytes.length);
  let count = 0;
  let index = 0;
  const trailingBits = (): number => ((bytes[index] & 0xc0) === 0x80 ? bytes[index++] & 0x3f : malformed(index));
  while (index < bytes.length) {
    const lead = bytes[index++] & 0xff;
    if (lead < 0x80) chars[count++] = lead;
    else if (lead >> 5 === 0b110) chars[count++] = ((lead & 0x1f) << 6) | trailingBits();
    else if (lead >> 4 === 0b1110) chars[count++] = ((lead & 0x0f) << 12) | (trailingBits() << 6) | trailingBits();
    else malformed(index - 1);
  }
  return fromChars(chars, 0, count);
}

/** The bytes of the text, after two that count them. */
export function encodeModifiedUtf8(text: string): Int8Array {
  const encoded: number[] = [];
  for (let index = 0; index < text.length && encoded.length <= MAX_BYTES; index++) {
    const char = text.charCodeAt(index);
    if (char > 0 && char < 0x80) encoded.push(char);
    else if (char < 0x800) encoded.push(0xc0 | (char >> 6), 0x80 | (char & 0x3f));
    else encoded.push(0xe0 | (char >> 12), 0x80 | ((char >> 6) & 0x3f), 0x80 | (char & 0x3f));
  }
  spendOnElements(encoded.length);
  if (encoded.length > MAX_BYTES) throw exception('UTFDataFormatException', `More than ${MAX_BYTES} bytes`);
  const bytes = newArray('byte', 2 + encoded.length);
  bytes[0] = encoded.length >> 8;
  bytes[1] = encoded.length;
  bytes.set(encoded, 2);
  return bytes;
}
