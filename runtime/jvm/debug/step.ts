import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { GreenThread } from '../threads/green-thread.ts';
import { depthOf, type Location, lineAt, topFrameOf } from './frames.ts';

export interface StepOptions {
  readonly direction: 'into' | 'over' | 'out';
  /** Otherwise it ends at the next place where the code can stop. */
  readonly isByLine: boolean;
  /** The step passes through the methods of any other class. */
  stopsIn(javaClass: JavaClass): boolean;
}

/** One step of a thread, from where the thread is now. */
export class Step {
  private readonly method: Method | undefined;
  private readonly line: number | undefined;
  private readonly depth: number;
  /** Whether the frame that it began in is gone. It then ends at the next code of the suite that the thread runs. */
  private hasLeft: boolean;

  constructor(
    private readonly thread: GreenThread,
    readonly options: StepOptions,
  ) {
    const frame = topFrameOf(thread);
    this.method = frame?.method;
    this.line = frame && lineAt(frame);
    this.depth = depthOf(thread);
    this.hasLeft = !frame;
  }

  /** A quick test for compiled code, which cannot see how deep it is. */
  mayEndIn(method: Method): boolean {
    const { direction, stopsIn } = this.options;
    const isInReach = this.hasLeft || direction === 'into' || (direction === 'over' && method === this.method);
    return isInReach && stopsIn(method.owner);
  }

  /** Call this between any two runs of the thread's frames. The first frame is parked, so its end is always seen. */
  follow(depth = depthOf(this.thread)): void {
    this.hasLeft ||= depth < this.depth;
  }

  endsAt(location: Location): boolean {
    const { direction, isByLine } = this.options;
    if (!this.mayEndIn(location.method)) return false;
    if (this.hasLeft) return true;
    if (depthOf(this.thread) > this.depth) return direction === 'into';
    return !isByLine || this.line === undefined || lineAt(location) !== this.line;
  }
}
