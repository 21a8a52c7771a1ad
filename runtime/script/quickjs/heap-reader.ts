/** Reads QuickJS's internal structures from outside. It runs no guest code, so the guest is not affected. */
import { CLASS_IDS, OFFSETS, type Pointer } from './binary.ts';
import { chunkBytes } from './memory.ts';

/** The kind of GC object that is a JavaScript object. The other kinds are shapes, code and closure variables. */
const OBJECT_KIND = 0;
const KIND_BITS = 15;

export interface GuestObject {
  readonly address: Pointer;
  /** 0 if it has none. */
  readonly prototype: Pointer;
  /** Its own record, its properties and its elements. */
  readonly bytes: number;
  /** If it is a function, its compiled code, which all closures of one function share. */
  readonly code: Pointer;
}

export class HeapReader {
  constructor(
    private readonly words: Int32Array,
    private readonly runtime: Pointer,
    private readonly context: Pointer,
  ) {}

  /** The code of each function that is running, innermost first. */
  callStack(maxDepth: number): Pointer[] {
    return this.frames(maxDepth).map((frame) =>
      this.word(this.word(frame + OFFSETS.frame.callee) + OFFSETS.object.code),
    );
  }

  /** The frame of each function that is running, innermost first. */
  frames(maxDepth = Number.POSITIVE_INFINITY): Pointer[] {
    const frames: Pointer[] = [];
    let frame = this.word(this.runtime + OFFSETS.runtime.currentFrame);
    for (; frame && frames.length < maxDepth; frame = this.word(frame + OFFSETS.frame.caller)) frames.push(frame);
    return frames;
  }

  /** The address of the instruction that a stack trace would give for a frame. */
  positionCell(frame: Pointer): Int32Array {
    const index = (frame + OFFSETS.frame.position) >> 2;
    return this.words.subarray(index, index + 1);
  }

  /** The collector keeps all objects in a circular list, which includes the context and has its head in the runtime. */
  *objects(): Generator<GuestObject> {
    const { kind, link, next } = OFFSETS.collectable;
    const head = this.runtime + OFFSETS.runtime.collectables;
    for (let at = this.word(this.context + next); at !== this.context + link; at = this.word(at - link + next)) {
      if (at !== head && (this.word(at - link + kind) & KIND_BITS) === OBJECT_KIND) yield this.objectAt(at - link);
    }
  }

  private objectAt(address: Pointer): GuestObject {
    const { classId, shape, properties, elements, code } = OFFSETS.object;
    const parts = [address, this.word(address + properties)];
    // It is the upper half of its word.
    const type = this.word(address + classId) >>> 16;
    if (type === CLASS_IDS.array) parts.push(this.word(address + elements));
    // A buffer's record starts with its length.
    const contents = type === CLASS_IDS.arrayBuffer ? this.word(this.word(address + code)) : 0;
    return {
      address,
      prototype: this.word(this.word(address + shape) + OFFSETS.shape.prototype),
      bytes: parts.reduce((sum, part) => sum + (part && chunkBytes(this.words, part)), contents),
      code: this.word(address + code),
    };
  }

  private word(address: Pointer): number {
    return this.words[address >> 2];
  }
}
