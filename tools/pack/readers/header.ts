import { type DataInputStream, IOException } from 'jamjar/midp';

/** Checks the magic number and the version that a compiled file starts with. */
export function readHeader(input: DataInputStream, magic: string, version: number): void {
  for (const letter of magic) {
    if (input.read() !== letter.charCodeAt(0)) throw new IOException(`The file does not start with ${magic}`);
  }
  const found = input.readUnsignedByte();
  if (found !== version) throw new IOException(`The ${magic} file is of version ${found}, not ${version}`);
}

/** Reads a count, and then that many items. */
export function readList<Item>(input: DataInputStream, readItem: () => Item): Item[] {
  return Array.from({ length: input.readUnsignedShort() }, readItem);
}
