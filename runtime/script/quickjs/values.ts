import { strFromU8, strToU8 } from 'fflate';
import type { PortValue } from '../protocol.ts';
import { type Functions, OFFSETS, type Pointer, TAGS, TYPED_ARRAYS } from './binary.ts';

export const VALUE_BYTES = 8;

/** Stands for a value that cannot leave the sandbox, such as an object. */
export const OPAQUE = Symbol('opaque');

/** Converts values at the sandbox boundary. Reading one never runs the guest's code. */
export class Values {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  context: Pointer = 0;

  constructor(
    private readonly c: Functions,
    private readonly buffer: ArrayBuffer,
  ) {
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
  }

  /** A typed array is a view of the guest's memory, and is valid only until the guest next runs. */
  read(value: Pointer): PortValue | typeof OPAQUE {
    const payload = this.words[value >> 2];
    const tag = this.words[(value >> 2) + 1];
    switch (tag) {
      case TAGS.int:
        return payload;
      case TAGS.bool:
        return payload !== 0;
      case TAGS.null:
        return null;
      case TAGS.undefined:
        return undefined;
      case TAGS.string:
      case TAGS.rope:
        return this.text(value);
      case TAGS.object:
        return this.typedArray(payload);
      default:
        return tag >= TAGS.first && tag <= TAGS.last ? OPAQUE : this.c.getFloat64(this.context, value);
    }
  }

  /** Makes a value that the caller owns. A typed array becomes an `ArrayBuffer` with a copy of its bytes. */
  create(value: PortValue): Pointer {
    const { c, context } = this;
    if (typeof value === 'number') return c.newFloat64(context, value);
    if (typeof value === 'string') return this.withCString(value, (text) => c.newString(context, text));
    if (ArrayBuffer.isView(value)) {
      const copy = this.copyIn(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return c.newArrayBuffer(context, copy, value.byteLength);
    }
    const created = c.malloc(VALUE_BYTES);
    this.words[created >> 2] = value ? 1 : 0;
    this.words[(created >> 2) + 1] = value === undefined ? TAGS.undefined : value === null ? TAGS.null : TAGS.bool;
    return created;
  }

  /** Makes a value that the caller owns from one that is given as a 64-bit word. */
  keep(value: bigint): Pointer {
    const borrowed = this.c.malloc(VALUE_BYTES);
    new DataView(this.buffer).setBigInt64(borrowed, value, true);
    const kept = this.c.dupValue(this.context, borrowed);
    this.c.free(borrowed);
    return kept;
  }

  release(value: Pointer): void {
    this.c.freeValue(this.context, value);
  }

  withCString<Result>(text: string | Uint8Array, use: (start: Pointer, length: number) => Result): Result {
    const encoded = typeof text === 'string' ? strToU8(text) : text;
    const start = this.copyIn(encoded);
    const result = use(start, encoded.length);
    this.c.free(start);
    return result;
  }

  /** The copy is followed by a NUL. */
  private copyIn(source: Uint8Array): Pointer {
    const start = this.c.malloc(source.length + 1);
    this.bytes.set(source, start);
    this.bytes[start + source.length] = 0;
    return start;
  }

  private text(value: Pointer): string {
    const start = this.c.getString(this.context, value);
    const text = strFromU8(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
    this.c.freeCString(this.context, start);
    return text;
  }

  private typedArray(object: Pointer): ArrayBufferView | typeof OPAQUE {
    const { classId, elements, length } = OFFSETS.object;
    const View = TYPED_ARRAYS.get(this.bytes[object + classId] | (this.bytes[object + classId + 1] << 8));
    if (!View) return OPAQUE;
    return new View(this.buffer, this.words[(object + elements) >> 2], this.words[(object + length) >> 2]);
  }
}
