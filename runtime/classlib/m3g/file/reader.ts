import { strFromU8 } from 'fflate';
import { argb } from '../../../graphics/formats/image-file.ts';
import { viewOf } from '../../../kernel/bytes.ts';

/** Says what is wrong with a file, as a clause that can follow its name and a colon. */
export class FileError extends Error {}

export function checkFile(isValid: boolean, problem: string): asserts isValid {
  if (!isValid) throw new FileError(problem);
}

/** Reads the data types of the M3G file format. */
export class Reader {
  position = 0;
  private readonly view: DataView;

  /** @param whatEnds What to call the bytes if they run out. */
  constructor(
    private readonly data: Uint8Array,
    private readonly whatEnds: string,
  ) {
    this.view = viewOf(data);
  }

  get remaining(): number {
    return this.data.length - this.position;
  }

  byte(): number {
    return this.data[this.advance(1)];
  }

  uint16(): number {
    return this.view.getUint16(this.advance(2), true);
  }

  int32(): number {
    return this.view.getInt32(this.advance(4), true);
  }

  uint32(): number {
    return this.int32() >>> 0;
  }

  /** The format also forbids denormals and negative zero, but exporters write them, and they do no harm. */
  float(): number {
    const value = this.view.getFloat32(this.advance(4), true);
    checkFile(Number.isFinite(value), 'a number is infinite or NaN');
    return value;
  }

  floats(count: number): Float32Array {
    this.need(count * 4);
    return new Float32Array(count).map(() => this.float());
  }

  boolean(): boolean {
    const value = this.byte();
    checkFile(value <= 1, 'a boolean is neither 0 nor 1');
    return value === 1;
  }

  rgb(): number {
    return argb(0, this.byte(), this.byte(), this.byte());
  }

  rgba(): number {
    return this.rgb() | (this.byte() << 24);
  }

  string(): string {
    const end = this.data.indexOf(0, this.position);
    checkFile(end >= 0, 'a text has no end');
    return strFromU8(this.bytes(end + 1 - this.position).subarray(0, -1));
  }

  /** A view of the next bytes. */
  bytes(length: number): Uint8Array {
    return this.data.subarray(this.advance(length), this.position);
  }

  /** A view of an array of bytes that follows its length. */
  byteArray(): Int8Array {
    const { buffer, byteOffset, length } = this.bytes(this.uint32());
    return new Int8Array(buffer, byteOffset, length);
  }

  /** Reads a count and then that many elements. */
  array<Element>(read: (index: number) => Element): Element[] {
    const length = this.uint32();
    this.need(length);
    return Array.from({ length }, (_, index) => read(index));
  }

  /** Throws unless this many bytes are left. Ask before allocating by a count from the file. */
  need(length: number): void {
    if (length > this.remaining) throw new FileError(`${this.whatEnds} ends too soon`);
  }

  private advance(length: number): number {
    this.need(length);
    this.position += length;
    return this.position - length;
  }
}
