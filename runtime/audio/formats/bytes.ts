/** Whether the bytes at an offset spell some ASCII text. */
export function hasTag(bytes: Uint8Array, offset: number, tag: string): boolean {
  return [...tag].every((letter, index) => bytes[offset + index] === letter.charCodeAt(0));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
