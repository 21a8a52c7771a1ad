import type { Run } from '../jam/run.ts';

/** The limits of each list, in handset time and in entries. */
const SPAN_MS = 60_000;
const MAX_ENTRIES = 2000;
const HEAP_INTERVAL_MS = 100;

/** @property at Milliseconds since the launch, here and below. */
export interface HeapPoint {
  readonly at: number;
  readonly used: number;
  /** Whether this is the heap just after a collection. The previous point is the heap just before it. */
  readonly isCollection: boolean;
}

/** The cost of a frame, measured from the previous frame. */
export interface FrameCost {
  readonly at: number;
  readonly ms: number;
  /** The part of `ms` in which some thread was running. */
  readonly busyMs: number;
  readonly drawCalls: number;
  /** Of 3D: the triangles that were not culled, and the pixels that they covered. */
  readonly triangles: number;
  readonly shadedPixels: number;
}

/** The recent history of one run's heap and frames. */
export class History {
  readonly heap: HeapPoint[] = [];
  readonly frames: FrameCost[] = [];
  collections = 0;
  private lastFrame: Omit<FrameCost, 'ms'> | null = null;

  constructor(private readonly run: Run) {}

  private get now(): number {
    return this.run.system.clock.now - this.run.log.state.launchedAt;
  }

  /** Does nothing if there is a recent point. */
  recordHeap(): void {
    if (this.now < (this.heap.at(-1)?.at ?? -Infinity) + HEAP_INTERVAL_MS) return;
    this.addHeapPoint(this.run.system.heap.used, false);
  }

  recordCollection(usedBefore: number): void {
    this.collections++;
    this.addHeapPoint(usedBefore, false);
    this.addHeapPoint(this.run.system.heap.used, true);
  }

  recordFrame(): void {
    const { clock, drawing } = this.run.system;
    const { now: at, lastFrame: last } = this;
    const { drawCalls, triangles, shadedPixels } = drawing;
    const busyMs = clock.now - clock.sleptMs;
    this.lastFrame = { at, busyMs, drawCalls, triangles, shadedPixels };
    if (!last) return;
    keep(this.frames, {
      at,
      ms: at - last.at,
      busyMs: busyMs - last.busyMs,
      drawCalls: drawCalls - last.drawCalls,
      triangles: triangles - last.triangles,
      shadedPixels: shadedPixels - last.shadedPixels,
    });
  }

  /** An allocation is counted before it is refused, but the handset never has more than its budget in use. */
  private addHeapPoint(used: number, isCollection: boolean): void {
    keep(this.heap, { at: this.now, used: Math.min(used, this.run.system.heap.budget), isCollection });
  }
}

function keep<Entry extends { at: number }>(list: Entry[], entry: Entry): void {
  list.push(entry);
  while (list.length > MAX_ENTRIES || list[0].at < entry.at - SPAN_MS) list.shift();
}
