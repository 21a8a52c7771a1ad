/** What an engine shows of its suite. None of it may change what the suite does. See docs/inspector.md. */

export interface ThreadFacts {
  readonly name: string;
  /** `idle` is a wait inside the library: for an event, a timer, or the panel to take a frame. */
  readonly status: 'runnable' | 'sleeping' | 'joining' | 'waiting' | 'blocked' | 'idle';
  /** Innermost first, as in a `Failure`. */
  readonly stack: readonly string[];
  /** The object that it waits on or is queued for. */
  readonly monitor: string | null;
  /** The index of the thread that it cannot go on without. */
  readonly waitsFor: number | null;
}

export interface ClassUsage {
  /** `null` stands for what a TypeScript suite keeps outside its objects, which is chiefly text. */
  readonly name: string | null;
  count: number;
  bytes: number;
}

/** What a collection would leave. */
export interface Census {
  readonly classes: readonly ClassUsage[];
  /** The images, sounds and grids that can be reached. */
  readonly handles: ReadonlySet<number>;
}

export interface Sample {
  /** The suite's own methods, innermost first. */
  readonly stack: readonly string[];
  /** The handset's time that it stands for. */
  readonly ms: number;
}

/** Call these between two calls of `Engine.run`, and one at a time. */
export interface Probe {
  threads(): Promise<ThreadFacts[]>;
  census(): Promise<Census>;
  setSampling(isOn: boolean): void;
  /** Where the time has gone since the last call. */
  takeSamples(): Promise<Sample[]>;
}

const MAX_STACKS = 5000;

/** Adds up samples of the same stack. When it is full, it leaves out the stacks that it has not seen. */
export class SampleTally<Frame> {
  private readonly samples = new Map<string, { stack: readonly Frame[]; ms: number }>();

  add(stack: readonly Frame[], ms: number): void {
    const key = stack.join();
    const sample = this.samples.get(key);
    if (sample) sample.ms += ms;
    else if (this.samples.size < MAX_STACKS) this.samples.set(key, { stack, ms });
  }

  take(): { stack: readonly Frame[]; ms: number }[] {
    const taken = [...this.samples.values()];
    this.samples.clear();
    return taken;
  }
}

/** Counts one object of a class. */
export function countIn(classes: Map<string, ClassUsage>, name: string, bytes: number, count = 1): void {
  const usage = classes.get(name) ?? { name, count: 0, bytes: 0 };
  usage.count += count;
  usage.bytes += bytes;
  classes.set(name, usage);
}
