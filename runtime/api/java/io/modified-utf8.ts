/** The text format of `readUTF`, `writeUTF` and class files: each char on its own in one to three bytes, and NUL in two. */
import type { Bytes } from '../../core/arrays.ts';
import { UTFDataFormatException } from './UTFDataFormatException.ts';

const MAX_BYTES = 0xffff;

function refuse(index: number): never {
  throw new UTFDataFormatException(`Malformed input at byte ${index}`);
}

/** @param onMalformed Is given the index of each wrong byte. If it returns, the byte's low bits are used as they are. */
export function decodeModifiedUtf8(bytes: Bytes, onMalformed: (index: number) => void = refuse): string {
  const chars: string[] = [];
  let index = 0;
  const trailingBits = (): number => {
    if ((bytes[index] & 0xc0) !== 0x80) onMalformed(index);
    return bytes[index++] & 0x3f;
  };
  while (index < bytes.length) {
    let char = bytes[index++] & 0xff;
    if (char >= 0xf0 || char >> 6 === 0b10) onMalformed(index - 1);
    if (char >= 0xe0) char = ((char & 0x0f) << 12) | (trailingBits() << 6) | trailingBits();
    else if (char >= 0xc0) char = ((char & 0x1f) << 6) | trailingBits();
    chars.push(String.fromCharCode(char));
  }
  return chars.join('');
}

/** Returns the bytes of the text, after a two-byte length. */
export function encodeModifiedUtf8(text: string): Int8Array {
  const encoded: number[] = [];
  for (let index = 0; index < text.length && encoded.length <= MAX_BYTES; index++) {
    const char = text.charCodeAt(index);
    if (char > 0 && char < 0x80) encoded.push(char);
    else if (char < 0x800) encoded.push(0xc0 | (char >> 6), 0x80 | (char & 0x3f));
    else encoded.push(0xe0 | (char >> 12), 0x80 | ((char >> 6) & 0x3f), 0x80 | (char & 0x3f));
  }
  if (encoded.length > MAX_BYTES) throw new UTFDataFormatException(`More than ${MAX_BYTES} bytes`);
  return new Int8Array([encoded.length >> 8, encoded.length].concat(encoded));
}
