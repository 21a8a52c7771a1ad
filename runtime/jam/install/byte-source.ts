/** Bytes that are read in parts, so that a large archive need not be in memory. */
export interface ByteSource {
  readonly name: string;
  readonly size: number;
  /** Gives fewer bytes if `end` is past the end. */
  read(start: number, end: number): Promise<Uint8Array>;
}

export function sourceOf({ name, bytes }: { name: string; bytes: Uint8Array }): ByteSource {
  return { name, size: bytes.length, read: async (start, end) => bytes.subarray(start, end) };
}

export function sliceOf(source: ByteSource, offset: number, size: number): ByteSource {
  return { name: source.name, size, read: (start, end) => source.read(offset + start, offset + Math.min(end, size)) };
}
