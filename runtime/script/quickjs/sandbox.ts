import type { PortValue } from '../protocol.ts';
import { type Functions, type Instance, instantiate, OFFSETS, type Pointer, TAGS } from './binary.ts';
import { HeapReader } from './heap-reader.ts';
import { copyMemory, type MemoryImage, measure, restoreMemory } from './memory.ts';
import { StepCounter } from './step-counter.ts';
import { type OPAQUE, VALUE_BYTES, Values } from './values.ts';

/** About 700 small frames. Twice as much overflows the host's own stack first. */
const STACK_BYTES = 128 * 1024;
/** QuickJS would keep the text of every function, for `toString`. */
const STRIP_SOURCE = 1;
const MAX_ARGUMENTS = 4;
const SHARED_BYTES = 32 * 1024;

/**
 * What a sandbox asks of its owner. Any of these may throw: the exception passes through the guest, which cannot catch
 * it, and the sandbox must not be used again.
 */
export interface SandboxHost {
  /** The guest has called the function that `hostFunction` made. */
  call(args: (PortValue | typeof OPAQUE)[]): PortValue;
  /** The guest has been running for a while. */
  interrupt(): void;
  outOfMemory(): never;
  date(): number;
  utcOffsetMinutes(): number;
}

/** The addresses of what is made once and never freed. */
interface Roots {
  readonly shared: Pointer;
  readonly runtime: Pointer;
  readonly context: Pointer;
  readonly argumentList: Pointer;
  readonly trackerIndex: number;
}

/** A sandbox between calls, as plain data. */
export interface SandboxImage {
  readonly roots: Roots;
  readonly memory: MemoryImage;
}

/** A reference to a value inside the sandbox. Its owner must release it. */
export interface GuestRef {
  readonly pointer: Pointer;
}

/** How guest code ended. */
export interface Completion extends GuestRef {
  readonly threw: boolean;
}

/** One instance of QuickJS. All of its state is in its memory, so a copy of that can be resumed in another. */
export class Sandbox {
  private readonly c: Functions;
  private readonly values: Values;
  private roots!: Roots;
  /** Rejected promises that have no handler yet. */
  private readonly rejections = new Map<bigint, { promise: Pointer; reason: Pointer }>();
  private steps!: StepCounter;

  private constructor(private readonly instance: Instance) {
    this.c = instance.functions;
    this.values = new Values(this.c, instance.memory.buffer);
  }

  /** Makes a sandbox in which to call `boot` or `load`. */
  static async create(module: object, memoryBytes: number, host: SandboxHost): Promise<Sandbox> {
    const instance = await instantiate(module, memoryBytes, {
      call(count, first) {
        const { values } = sandbox;
        const args = [];
        for (let index = 0; index < count; index++) args.push(values.read(first + index * VALUE_BYTES));
        const result = host.call(args);
        return result === undefined ? 0 : values.create(result);
      },
      interrupt() {
        if (sandbox.steps.interrupted()) host.interrupt();
      },
      rejection: (promise, reason, isHandled) => sandbox.noteRejection(promise, reason, isHandled),
      outOfMemory: () => host.outOfMemory(),
      date: () => host.date(),
      utcOffsetMinutes: () => host.utcOffsetMinutes(),
    });
    const sandbox: Sandbox = new Sandbox(instance);
    return sandbox;
  }

  /** Memory that both sides can write without a call. */
  get shared(): Int32Array {
    return this.values.words.subarray(this.roots.shared >> 2, (this.roots.shared + SHARED_BYTES) >> 2);
  }

  get bytesInUse(): number {
    return measure(this.values.words, this.roots.shared).bytesInUse;
  }

  get reader(): HeapReader {
    return new HeapReader(this.values.words, this.roots.runtime, this.roots.context);
  }

  get hasJobs(): boolean {
    return this.c.isJobPending(this.roots.runtime) !== 0;
  }

  /** Starts a new QuickJS runtime and context. */
  boot(): void {
    const { c } = this;
    const { words } = this.values;
    c.initialise();
    const shared = c.malloc(SHARED_BYTES);
    const runtime = c.newRuntime();
    c.setMaxStackSize(runtime, STACK_BYTES);
    c.enableInterruptHandler(runtime);
    // The table cannot grow, so the tracker takes the place of the module loader, which is never used.
    c.enableModuleLoader(runtime, 0);
    const trackerIndex = words[(runtime + OFFSETS.runtime.moduleLoader) >> 2];
    c.disableModuleLoader(runtime);
    words[(runtime + OFFSETS.runtime.rejectionTracker) >> 2] = trackerIndex;
    words[(runtime + OFFSETS.runtime.stripFlags) >> 2] = STRIP_SOURCE;
    const context = c.newContext(runtime, 0);
    this.adopt({ shared, runtime, context, trackerIndex, argumentList: c.malloc(MAX_ARGUMENTS * 4) });
  }

  save(): SandboxImage {
    const { words } = this.values;
    return { roots: this.roots, memory: copyMemory(words, this.roots.shared) };
  }

  load({ roots, memory }: SandboxImage): void {
    const { words } = this.values;
    restoreMemory(words, memory, this.roots ? measure(words, this.roots.shared).end : roots.shared);
    this.adopt(roots);
  }

  /** Sets the state of `Math.random`, which must not be zero. */
  seed(low: number, high: number): void {
    this.values.words.set([low, high], (this.roots.context + OFFSETS.context.randomState) >> 2);
  }

  /** How many calls and branches the guest has made since this was last asked. */
  takeSteps(): number {
    return this.steps.take();
  }

  /** Sets a function to be called every `STEPS_PER_SAMPLE` while the guest runs. The guest cannot detect it. */
  setSampler(sampler: (() => void) | null): void {
    this.steps.setSampler(sampler);
  }

  hostFunction(): GuestRef {
    return {
      pointer: this.values.withCString('host', (name) => this.c.newFunction(this.roots.context, name, 0, 0, 1)),
    };
  }

  /** The `ArrayBuffer` of `shared`. The guest must keep it forever. */
  sharedBuffer(): GuestRef {
    return { pointer: this.c.newArrayBuffer(this.roots.context, this.roots.shared, SHARED_BYTES) };
  }

  evaluate(code: string | Uint8Array, fileName: string): Completion {
    const { c, values } = this;
    const result = values.withCString(code, (start, length) =>
      values.withCString(fileName, (name) => c.evaluate(this.roots.context, start, length, name, 0, 0)),
    );
    return this.completion(result);
  }

  call(callee: GuestRef, ...args: (PortValue | GuestRef)[]): Completion {
    const { c, values, roots } = this;
    const pointers = args.map((arg) => (isGuestRef(arg) ? c.dupValue(roots.context, arg.pointer) : values.create(arg)));
    values.words.set(pointers, roots.argumentList >> 2);
    const result = c.call(roots.context, callee.pointer, c.getUndefined(), args.length, roots.argumentList);
    for (const pointer of pointers) values.release(pointer);
    return this.completion(result);
  }

  /** Runs one job of a promise. What it throws rejects another promise. */
  runJob(): void {
    this.values.release(this.c.executePendingJobs(this.roots.runtime, 1, this.roots.argumentList));
  }

  /** The reasons of the promises that have been rejected since the last call, and still have no handler. */
  takeRejections(): GuestRef[] {
    const taken = [...this.rejections.values()];
    this.rejections.clear();
    for (const { promise } of taken) this.values.release(promise);
    return taken.map(({ reason }) => ({ pointer: reason }));
  }

  read({ pointer }: GuestRef): PortValue | typeof OPAQUE {
    return this.values.read(pointer);
  }

  /** Makes a reference to an object that `reader` has found. */
  hold(object: Pointer): GuestRef {
    return { pointer: this.values.keep((BigInt(TAGS.object) << 32n) | BigInt(object)) };
  }

  release({ pointer }: GuestRef): void {
    this.values.release(pointer);
  }

  /** Frees cycles; other garbage is freed at once. The collector is not exported, so an allocation triggers it. */
  collect(): void {
    this.values.words[(this.roots.runtime + OFFSETS.runtime.collectionThreshold) >> 2] = 0;
    this.values.release(this.c.newObject(this.roots.context));
  }

  private adopt(roots: Roots): void {
    this.roots = roots;
    this.values.context = roots.context;
    this.instance.placeRejectionTracker(roots.trackerIndex);
    const counter = (roots.context + OFFSETS.context.interruptCounter) >> 2;
    this.steps = new StepCounter(this.values.words.subarray(counter, counter + 1));
  }

  private completion(result: Pointer): Completion {
    const thrown = this.c.resolveException(this.roots.context, result);
    if (thrown === 0) return { pointer: result, threw: false };
    this.values.release(result);
    return { pointer: thrown, threw: true };
  }

  private noteRejection(promise: bigint, reason: bigint, isHandled: boolean): void {
    const { rejections, values } = this;
    if (!isHandled) {
      // The promise is kept too, or another could take its address.
      rejections.set(promise, { promise: values.keep(promise), reason: values.keep(reason) });
      return;
    }
    for (const pointer of Object.values(rejections.get(promise) ?? {})) values.release(pointer);
    rejections.delete(promise);
  }
}

function isGuestRef(value: PortValue | GuestRef): value is GuestRef {
  return typeof value === 'object' && value !== null && 'pointer' in value;
}
