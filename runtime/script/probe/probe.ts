import * as v from 'valibot';
import { COSTS } from '../../kernel/costs.ts';
import {
  type Census,
  type ClassUsage,
  countIn,
  type Probe,
  type Sample,
  SampleAccumulator,
  type ThreadInfo,
} from '../../kernel/probe.ts';
import type { Guest } from '../guest.ts';
import type { GuestImage } from '../library-image.ts';
import type { Pointer } from '../quickjs/binary.ts';
import { STEPS_PER_SAMPLE } from '../quickjs/step-counter.ts';
import type { StackTraces } from '../stack-traces.ts';
import type { GuestCopy } from './guest-copy.ts';

const MAX_DEPTH = 64;
const MAX_THREADS = 256;
/** Each thread's stack takes a fresh copy of the sandbox. */
const MAX_STACKS = 16;

const threadList = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.tuple([v.string(), v.picklist(['idle', 'waiting', 'sleeping', 'joining']), v.nullable(v.number())])),
);

export interface ProbeTarget {
  readonly guest: Guest;
  readonly traces: StackTraces;
  readonly bytecodesPerMs: number;
  /** `null` if the suite has not started, or its sandbox can no longer be used. */
  image(): GuestImage | null;
  /** What the sandbox holds that is not the suite's. */
  baselineBytes(): number;
}

/** Inspects a TypeScript suite. A query would advance the guest's counters, so it reads memory or queries a copy. */
export class ScriptProbe implements Probe {
  /** For the engine to give to the sandbox while the guest runs. */
  sampler: (() => void) | null = null;
  private readonly accumulator = new SampleAccumulator<Pointer>();
  /** By the address of their code. `null` is a function of the library, or a closure that was gone before it was named. */
  private readonly methodNames = new Map<Pointer, string | null>();
  private libraryObjects: ReadonlySet<Pointer> | null = null;

  constructor(
    private readonly target: ProbeTarget,
    private readonly copy: GuestCopy,
  ) {}

  async threads(): Promise<ThreadInfo[]> {
    const image = this.target.image();
    const list = image && (await this.copy.ask(image, (guest) => v.parse(threadList, guest.ask('threads', String))));
    const threads: ThreadInfo[] = [];
    for (const [index, [name, status, waitsFor]] of (list ?? []).slice(0, MAX_THREADS).entries()) {
      const hasStack = index < MAX_STACKS && (status === 'sleeping' || status === 'joining');
      const stack = hasStack ? await this.stackOf(image, index) : [];
      threads.push({ name, status, stack, monitor: null, waitsFor });
    }
    return threads;
  }

  async census(): Promise<Census> {
    const image = this.target.image();
    this.libraryObjects ??= await this.copy.ask(null, ({ sandbox }) => {
      return new Set(Array.from(sandbox.reader.objects(), ({ address }) => address));
    });
    const census = image && (await this.copy.ask(image, (guest) => this.countObjects(guest)));
    return census ?? { classes: [], handles: new Set() };
  }

  setSampling(isOn: boolean): void {
    const { guest, bytecodesPerMs } = this.target;
    const { reader } = guest.sandbox;
    const ms = (STEPS_PER_SAMPLE * COSTS.scriptStep) / bytecodesPerMs;
    this.sampler = isOn ? () => this.accumulator.add(reader.callStack(MAX_DEPTH), ms) : null;
  }

  async takeSamples(): Promise<Sample[]> {
    const { methodNames } = this;
    const samples = this.accumulator.take();
    const unnamed = new Set(samples.flatMap(({ stack }) => stack).filter((code) => !methodNames.has(code)));
    const image = unnamed.size > 0 && this.target.image();
    if (image) await this.copy.ask(image, (guest) => this.nameMethods(guest, unnamed));
    return samples.map(({ stack, ms }) => ({ stack: stack.flatMap((code) => methodNames.get(code) ?? []), ms }));
  }

  /** An `await` has no stack, so the thread is made to throw, and each function is noted as the error passes through it. */
  private async stackOf(image: GuestImage | null, thread: number): Promise<string[]> {
    const stack: string[] = [];
    await this.copy.ask(image, (guest) => {
      guest.ask('unwind', String, thread);
      for (let jobs = 0; jobs < MAX_DEPTH && guest.sandbox.hasJobs; jobs++) {
        guest.sandbox.runJob();
        stack.push(...this.target.traces.framesOf(guest.ask('takeUnwound', String)));
      }
      guest.sandbox.takeRejections();
    });
    return stack;
  }

  private countObjects(guest: Guest): Census {
    guest.collect();
    const total = guest.bytesInUse - this.target.baselineBytes();
    const objects = [...guest.sandbox.reader.objects()].filter(({ address }) => !this.libraryObjects?.has(address));
    const prototypes = new Map(objects.map(({ prototype }) => [prototype, 'Object']));
    for (const prototype of prototypes.keys()) {
      if (prototype) prototypes.set(prototype, guest.ask('className', String, guest.sandbox.hold(prototype)));
    }
    const classes = new Map<string, ClassUsage>();
    // A subclass's prototype is no instance of its superclass.
    for (const { address, prototype, bytes } of objects) {
      countIn(classes, prototypes.has(address) ? 'Object' : (prototypes.get(prototype) as string), bytes);
    }
    const rest = Math.max(0, total - objects.reduce((sum, { bytes }) => sum + bytes, 0));
    return { classes: [...classes.values(), { name: null, count: 0, bytes: rest }], handles: guest.reachableHandles() };
  }

  private nameMethods(guest: Guest, codes: ReadonlySet<Pointer>): void {
    const { sandbox } = guest;
    const functions = [...sandbox.reader.objects()].filter(({ code }) => codes.has(code));
    const held = new Map(functions.map(({ code, address }) => [code, sandbox.hold(address)]));
    for (const code of codes) {
      const callee = held.get(code);
      const [name = null] = callee ? this.target.traces.framesOf(guest.ask('definition', String, callee)) : [];
      this.methodNames.set(code, name);
    }
  }
}
