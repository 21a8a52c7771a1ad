import type { Pointer } from './quickjs/binary.ts';
import type { HeapReader } from './quickjs/heap-reader.ts';

/** How long the suite runs on, in interrupts of 10,000 steps. A loop's body must fit in this to be seen repeating. */
const WATCHED_INTERRUPTS = 50;

/** Where an endless loop is. */
export interface LoopPlace {
  /** The frame that holds the loop, counting from 1 at the outermost. */
  readonly depth: number;
  /** Whether that frame's position is from before the loop, because nothing in the loop updates it. */
  readonly isBeforeLoop: boolean;
}

/**
 * Finds the endless loop of a suite that is about to be halted. An interrupt can come in any function that the loop
 * calls, and QuickJS notes a frame's position only at a call or an operation that may throw. So the positions are
 * cleared and the suite runs a little longer: the outermost frame that has noted one again is the one that loops.
 */
export class LoopFinder {
  private readonly cleared = new Map<Pointer, Pointer>();
  private interrupts = 0;

  constructor(private readonly reader: HeapReader) {
    for (const frame of reader.frames()) {
      const cell = reader.positionCell(frame);
      this.cleared.set(frame, cell[0]);
      cell[0] = 0;
    }
  }

  /** Call this on each interrupt. It says whether the suite has run for long enough. */
  hasSeenEnough(): boolean {
    return ++this.interrupts >= WATCHED_INTERRUPTS;
  }

  /** Puts the positions back, so that the stack can be read. */
  finish(): LoopPlace {
    const { reader, cleared } = this;
    const hasMoved = reader.frames().map((frame) => {
      const cell = reader.positionCell(frame);
      if (cell[0] !== 0) return true;
      cell[0] = cleared.get(frame) ?? 0;
      return false;
    });
    const outermost = hasMoved.reverse().indexOf(true);
    return { depth: outermost < 0 ? hasMoved.length : outermost + 1, isBeforeLoop: outermost < 0 };
  }
}
