import { POOLS } from '../../kernel/graph-codec.ts';
import { loadSimdLoops, type SimdLoops } from './loops.ts';

/** A symbol, so that a state neither stores an address nor can forge one. */
const ADDRESS = Symbol();

/**
 * Has an array that `admit` and `reclaim` may replace. Across those, keep this object and not the array. That is named
 * for surfaces, but the loops' other data moves in the same way.
 */
export interface Movable {
  pixels: Int32Array;
  [ADDRESS]?: number;
}

/** All that this makes have one shape, which keeps V8's look-up of addresses quick. */
export function newMovable(length: number): Movable {
  return setAddress({ pixels: new Int32Array(length) }, 0);
}

/** It is not enumerable, so a copy of the object has no address. */
function setAddress(movable: Movable, value: number): Movable {
  return Object.defineProperty(movable, ADDRESS, { value, writable: true });
}

/** Everything takes a multiple of this many pixels, and a loop may touch as many before or after it. */
const UNIT = 64;
/** Where an array that cannot move is copied to, a part at a time. */
export const STAGE = UNIT;
export const STAGE_LENGTH = 8192;
/** It bounds the pause in which the memory is emptied. */
const MAX_RESIDENTS = 4096;
/** Emptying the memory and filling it again takes about as long as is lost by painting this many pixels without it. */
const MAX_SLOW_PIXELS = 2 ** 24;
/** What a drawing call that was refused room loses besides, in pixels. */
const SLOW_CALL_PIXELS = 500;

/**
 * The memory that the vector loops can reach. As with a graphics card's, a surface moves into it when it is first
 * used. Its `pixels` become a view of the memory, so all other code reads and writes them as before.
 *
 * Nothing is freed singly. When the memory is full, the surfaces left outside are drawn by JavaScript, until that has
 * cost so much that it pays to move everything out and start again.
 */
export class PixelMemory {
  /** It has no room, so its loops are never called. */
  static readonly NONE = new PixelMemory({ memory: { buffer: new ArrayBuffer(0) } } as SimdLoops);
  private static instance: PixelMemory | undefined;
  readonly words: Int32Array;
  private residents: Movable[] = [];
  private used = STAGE + STAGE_LENGTH;
  private hasRefused = false;
  private slowPixels = 0;

  private constructor(readonly loops: SimdLoops) {
    this.words = new Int32Array(loops.memory.buffer);
    POOLS.add(loops.memory.buffer);
  }

  /** All handsets share one, since V8 is quickest at calling a function that is always the same. */
  static get shared(): PixelMemory {
    if (!PixelMemory.instance) {
      const loops = loadSimdLoops();
      PixelMemory.instance = loops ? new PixelMemory(loops) : PixelMemory.NONE;
    }
    return PixelMemory.instance;
  }

  /** The index in `words` of its first pixel, or 0 if it is not there. */
  addressOf(movable: Movable): number {
    return this === PixelMemory.NONE ? 0 : (movable[ADDRESS] ?? 0);
  }

  /** Moves it in, if it is not there and there is room, and returns its address. That holds until `reclaim`. */
  admit(movable: Movable): number {
    const address = this.addressOf(movable);
    return address === 0 ? this.moveIn(movable) : address;
  }

  /** Takes note of how many pixels a drawing call has painted. */
  endCall(pixels: number): void {
    if (!this.hasRefused) return;
    this.hasRefused = false;
    this.slowPixels += SLOW_CALL_PIXELS + pixels;
  }

  /** Empties the memory, if that is due. */
  reclaim(): void {
    if (this.slowPixels >= MAX_SLOW_PIXELS) this.moveAllOut();
  }

  private moveIn(movable: Movable): number {
    const { words, used } = this;
    const { length } = movable.pixels;
    // One that would leave too little for the rest must not cause the memory to be emptied either.
    if (length >= words.length / 2) return 0;
    const end = used + length + UNIT - (length % UNIT);
    if (end > words.length - UNIT || this.residents.length === MAX_RESIDENTS) {
      this.hasRefused = true;
      return 0;
    }
    words.set(movable.pixels, used);
    movable.pixels = words.subarray(used, used + length);
    setAddress(movable, used);
    this.residents.push(movable);
    this.used = end;
    return used;
  }

  private moveAllOut(): void {
    for (const resident of this.residents) {
      resident.pixels = resident.pixels.slice();
      resident[ADDRESS] = 0;
    }
    this.residents = [];
    this.used = STAGE + STAGE_LENGTH;
    this.slowPixels = 0;
  }
}
