import { LinkError } from './link-error.ts';

/** Reads the big-endian numbers of a class file. Running off the end is a `ClassFormatError`. */
export class ByteReader {
  position = 0;
  private readonly view: DataView;

  constructor(readonly source: Uint8Array) {
    this.view = new DataView(source.buffer, source.byteOffset, source.byteLength);
  }

  get atEnd(): boolean {
    return this.position >= this.source.length;
  }

  u1(): number {
    return this.view.getUint8(this.take(1));
  }

  s1(): number {
    return this.view.getInt8(this.take(1));
  }

  u2(): number {
    return this.view.getUint16(this.take(2));
  }

  s2(): number {
    return this.view.getInt16(this.take(2));
  }

  s4(): number {
    return this.view.getInt32(this.take(4));
  }

  float(): number {
    return this.view.getFloat32(this.take(4));
  }

  long(): bigint {
    return this.view.getBigInt64(this.take(8));
  }

  double(): number {
    return this.view.getFloat64(this.take(8));
  }

  bytes(length: number): Uint8Array {
    const start = this.take(length);
    return this.source.subarray(start, start + length);
  }

  /** Reads a two-byte count, and then that many items. */
  table<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.u2() }, readItem);
  }

  private take(length: number): number {
    const start = this.position;
    if (length < 0 || start + length > this.source.length)
      throw new LinkError('ClassFormatError', 'Truncated class file');
    this.position += length;
    return start;
  }
}
