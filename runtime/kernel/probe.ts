/** What an engine shows the inspector. Reading it must not change what the suite does. See docs/internals/architecture.md. */

export interface ThreadInfo {
  readonly name: string;
  /** `idle` is a wait inside the library: for an event, a timer, or the display to accept a frame. */
  readonly status: 'runnable' | 'sleeping' | 'joining' | 'waiting' | 'blocked' | 'idle';
  /** Innermost first, as in a `Failure`. */
  readonly stack: readonly string[];
  /** The object that it waits on or is queued for. */
  readonly monitor: string | null;
  /** The index of the thread that blocks this one. */
  readonly waitsFor: number | null;
}

export interface ClassUsage {
  /** `null` stands for what a TypeScript suite keeps outside its objects, which is chiefly text. */
  readonly name: string | null;
  count: number;
  bytes: number;
}

/** A count of the objects that would survive a collection. */
export interface Census {
  readonly classes: readonly ClassUsage[];
  /** The images, sounds and grids that can be reached. */
  readonly handles: ReadonlySet<number>;
}

export interface Sample {
  /** The suite's own methods, innermost first. */
  readonly stack: readonly string[];
  /** The handset time that the sample represents. */
  readonly ms: number;
}

/** Call these between two calls of `Engine.run`, and one at a time. */
export interface Probe {
  threads(): Promise<ThreadInfo[]>;
  census(): Promise<Census>;
  setSampling(isOn: boolean): void;
  /** The samples since the last call. */
  takeSamples(): Promise<Sample[]>;
}

const MAX_STACKS = 5000;

/** Adds up samples that have the same stack. When it is full, it ignores new stacks. */
export class SampleAccumulator<Frame> {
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
