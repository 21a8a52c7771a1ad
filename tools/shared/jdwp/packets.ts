/** The packets of the Java Debug Wire Protocol, and the numbers and strings in them. All are big-endian. */

const HEADER_BYTES = 11;
const REPLY_FLAG = 0x80;
const EVENT_COMMAND = (64 << 8) | 100;
/** More than any command needs, even one that fills the largest array that a heap can hold. */
const MAX_PACKET_BYTES = 64 * 1024 * 1024;

export const ERRORS = {
  invalidThread: 10,
  invalidThreadGroup: 11,
  threadNotSuspended: 13,
  invalidObject: 20,
  invalidClass: 21,
  invalidMethod: 23,
  invalidLocation: 24,
  invalidField: 25,
  invalidFrame: 30,
  typeMismatch: 34,
  invalidSlot: 35,
  notImplemented: 99,
  absentInformation: 101,
  invalidEventType: 102,
  illegalArgument: 103,
  outOfMemory: 110,
  internal: 113,
  invalidTag: 500,
  invalidIndex: 503,
  invalidLength: 504,
  invalidString: 506,
  invalidArray: 508,
  invalidCount: 512,
} as const;

export type ErrorName = keyof typeof ERRORS;

/** A command cannot be carried out. Its reply has the error's code. */
export class JdwpError extends Error {
  constructor(readonly reason: ErrorName) {
    super(reason);
  }
}

export function refuse(reason: ErrorName): never {
  throw new JdwpError(reason);
}

export interface Command {
  readonly id: number;
  readonly set: number;
  readonly number: number;
  readonly body: Uint8Array;
}

/** Cuts a stream into commands. It ends at a packet of impossible length, since the next one cannot be found. */
export async function* commandsIn(stream: AsyncIterable<Uint8Array>): AsyncGenerator<Command> {
  let buffer = new PacketWriter();
  for await (const chunk of stream) {
    const received = buffer.raw(chunk).written;
    let bytes = received;
    while (bytes.length >= HEADER_BYTES) {
      const header = new PacketReader(bytes);
      const [length, id, flags] = [header.int(), header.int(), header.byte()];
      if (length < HEADER_BYTES || length > MAX_PACKET_BYTES) return;
      if (length > bytes.length) break;
      const body = bytes.subarray(HEADER_BYTES, length);
      if (!(flags & REPLY_FLAG)) yield { id, set: header.byte(), number: header.byte(), body };
      bytes = bytes.subarray(length);
    }
    if (bytes !== received) buffer = new PacketWriter().raw(bytes);
  }
}

export function replyPacket(id: number, errorCode: number, body: Uint8Array = new Uint8Array()): Uint8Array {
  return new PacketWriter()
    .int(HEADER_BYTES + body.length)
    .int(id)
    .byte(REPLY_FLAG)
    .short(errorCode)
    .raw(body).written;
}

export function eventPacket(id: number, body: Uint8Array): Uint8Array {
  return new PacketWriter()
    .int(HEADER_BYTES + body.length)
    .int(id)
    .byte(0)
    .short(EVENT_COMMAND)
    .raw(body).written;
}

/** Reading past the end is an `illegalArgument`. */
export class PacketReader {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  byte(): number {
    return this.take(1).getUint8(0);
  }

  boolean(): boolean {
    return this.byte() !== 0;
  }

  short(): number {
    return this.take(2).getInt16(0);
  }

  int(): number {
    return this.take(4).getInt32(0);
  }

  long(): bigint {
    return this.take(8).getBigInt64(0);
  }

  float(): number {
    return this.take(4).getFloat32(0);
  }

  double(): number {
    return this.take(8).getFloat64(0);
  }

  string(): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.take(this.int()));
  }

  /** Reads a count, and then that many items. */
  list<Item>(readItem: (index: number) => Item): Item[] {
    const length = this.int();
    if (length < 0 || length > this.bytes.length - this.position) refuse('illegalArgument');
    return Array.from({ length }, (_, index) => readItem(index));
  }

  private take(length: number): DataView {
    const { bytes, position } = this;
    if (length < 0 || position + length > bytes.length) refuse('illegalArgument');
    this.position += length;
    return new DataView(bytes.buffer, bytes.byteOffset + position, length);
  }
}

export class PacketWriter {
  private bytes = new Uint8Array(64);
  private length = 0;

  get written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  byte(value: number | boolean): this {
    this.grow(1).setUint8(0, Number(value));
    return this;
  }

  short(value: number): this {
    this.grow(2).setInt16(0, value);
    return this;
  }

  int(value: number): this {
    this.grow(4).setInt32(0, value);
    return this;
  }

  long(value: number | bigint): this {
    this.grow(8).setBigInt64(0, BigInt(value));
    return this;
  }

  float(value: number): this {
    this.grow(4).setFloat32(0, value);
    return this;
  }

  double(value: number): this {
    this.grow(8).setFloat64(0, value);
    return this;
  }

  string(text: string): this {
    const bytes = new TextEncoder().encode(text);
    return this.int(bytes.length).raw(bytes);
  }

  /** Writes a count, and then the items. */
  list<Item>(items: readonly Item[], writeItem: (item: Item) => unknown): this {
    this.int(items.length);
    for (const item of items) writeItem(item);
    return this;
  }

  raw(bytes: Uint8Array): this {
    this.grow(bytes.length);
    this.bytes.set(bytes, this.length - bytes.length);
    return this;
  }

  private grow(count: number): DataView {
    const { written } = this;
    this.length += count;
    if (this.length > this.bytes.length) {
      this.bytes = new Uint8Array(this.length * 2);
      this.bytes.set(written);
    }
    return new DataView(this.bytes.buffer, written.length, count);
  }
}
