export const MEGABYTE = 1024 * 1024;

export function concatenate(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let position = 0;
  for (const part of parts) {
    whole.set(part, position);
    position += part.length;
  }
  return whole;
}

/** Cuts bytes into views of the given lengths. */
export function split(bytes: Uint8Array, lengths: readonly number[]): Uint8Array[] {
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return bytes.subarray(end - length, end);
  });
}

export function areEqualBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  // The arrays can be whole images, so they are compared four words at a time where their alignment allows.
  const words = (a.byteOffset | b.byteOffset) % 4 === 0 ? (a.length >> 4) << 2 : 0;
  if (words > 0) {
    const [x, y] = [a, b].map(({ buffer, byteOffset }) => new Int32Array(buffer, byteOffset, words));
    for (let i = 0; i < words; i += 4) {
      if ((x[i] ^ y[i]) | (x[i + 1] ^ y[i + 1]) | (x[i + 2] ^ y[i + 2]) | (x[i + 3] ^ y[i + 3])) return false;
    }
  }
  for (let i = words * 4; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** A fast 32-bit hash. Changing any one word changes it, but it is not cryptographic. */
export function hashWords(words: Int32Array): number {
  let hash = words.length;
  for (let i = 0; i < words.length; i++) {
    hash = Math.imul(hash ^ words[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Whether the bytes at an offset spell some ASCII text. */
export function hasTag(bytes: Uint8Array, offset: number, tag: string): boolean {
  return [...tag].every((letter, index) => bytes[offset + index] === letter.charCodeAt(0));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
