import type { Device } from '../api/platform/device.ts';
import { COSTS } from '../kernel/costs.ts';
import type { Engine, LifecycleCall } from '../kernel/engine.ts';
import { decodeGraph, encodeGraph, type Reviser } from '../kernel/graph-codec.ts';
import { Halt } from '../kernel/halt.ts';
import type { UserInput } from '../kernel/input.ts';
import type { Failure } from '../kernel/trace.ts';
import type { Watchdog } from '../kernel/watchdog.ts';
import type { System } from '../system/system.ts';
import { Guest } from './guest.ts';
import { asHalt, runaway, stackOverflow } from './halt.ts';
import { HeapAccount } from './heap-account.ts';
import { LoopFinder, type LoopPlace } from './loop-finder.ts';
import { Meter } from './meter.ts';
import { Ports } from './ports.ts';
import { GuestCopy } from './probe/guest-copy.ts';
import { ScriptProbe } from './probe/probe.ts';
import type { EnginePort, GuestEntries, GuestFailure, PortValue } from './protocol.ts';
import { QUICKJS_SHA256 } from './quickjs/binary.ts';
import type { Completion, GuestRef, SandboxHost } from './quickjs/sandbox.ts';
import { type EngineState, readSnapshot, type ScriptSnapshot } from './snapshot.ts';
import { StackTraces } from './stack-traces.ts';

export interface ScriptOptions {
  /** The path of the script in the suite's archive. */
  readonly path: string;
  /** The export that is the MIDlet's class. */
  readonly className: string;
  readonly seed: number;
  readonly watchdog: Watchdog;
}

/** Within a turn, the heap is measured after this many interrupts. */
const INTERRUPTS_PER_CHECK = 20;

/** The most handset time that the watchdog sees as one piece of work. */
const WATCHED_MS = 100;

const ignore = (): void => {};

/**
 * Runs a MIDlet that is written in TypeScript. The suite runs in turns: one lifecycle callback or event, and then all
 * the promise jobs that follow from it. A turn is never preempted, so between turns its state is its memory.
 */
export class ScriptEngine implements Engine {
  private state: EngineState = { isStarted: false, isHalted: false, waiting: [], begun: [], eventAt: Infinity };
  private guest!: Guest;
  private account!: HeapAccount;
  private ports!: Ports;
  private readonly meter: Meter;
  private readonly traces: StackTraces;
  private interrupts = 0;
  private openProbe: ScriptProbe | null = null;
  /** Set while the engine asks the guest something from within one of the guest's own calls. */
  private isInspecting = false;
  /** Whether the suite was halted for lack of memory, which is when its author needs to see what it holds. */
  private isOutOfMemory = false;
  /** These are set once a turn has run for too long. */
  private loopFinder: LoopFinder | null = null;
  private loopPlace: LoopPlace | null = null;

  private constructor(
    private readonly system: System,
    private readonly options: ScriptOptions,
    private readonly script: Uint8Array,
  ) {
    this.meter = new Meter(system);
    this.traces = new StackTraces(script, system.archive.readResource(`${options.path}.map`));
  }

  static async create(system: System, options: ScriptOptions): Promise<ScriptEngine> {
    const script = system.archive.readResource(options.path) ?? new Uint8Array();
    const engine = new ScriptEngine(system, options, script);
    engine.guest = await Guest.create(system.assets, system.heap.budget, script.length, engine.sandboxHost());
    engine.account = new HeapAccount(system, engine.guest);
    engine.ports = new Ports(system, engine.meter, engine.account, engine.enginePort());
    return engine;
  }

  call(call: LifecycleCall): void {
    this.state.waiting.push(call);
  }

  setForeground(foreground: boolean): void {
    this.withWatchdog(() => this.takeTurn(() => this.enter('setForeground', foreground)));
  }

  input(input: UserInput): void {
    this.withWatchdog(() => this.takeTurn(() => this.enter('input', JSON.stringify(input))));
  }

  run(limit: number): void {
    const { clock, notices } = this.system;
    if (notices.length > 0) return;
    clock.skipTo(Math.min(limit, this.nextTurnAt()));
    const end = Math.min(limit, clock.now + WATCHED_MS);
    this.withWatchdog(() => {
      while (clock.now < end && notices.length === 0) {
        if (this.nextTurnAt() > clock.now) clock.skipTo(Math.min(end, this.nextTurnAt()));
        else if (this.state.waiting.length > 0) this.takeTurn(() => this.beginCallback());
        else this.takeTurn(() => this.enter('dispatch'));
      }
    });
  }

  collect(): void {
    if (this.state.isStarted) this.withWatchdog(() => this.takeTurn(() => this.account.collect()));
  }

  get probe(): ScriptProbe {
    const { system, guest, traces, script, options } = this;
    this.openProbe ??= new ScriptProbe(
      {
        guest,
        traces,
        bytecodesPerMs: system.profile.speed.bytecodesPerSecond / 1000,
        image: () => (this.state.isStarted && (!this.state.isHalted || this.isOutOfMemory) ? guest.save() : null),
        baselineBytes: () => this.account.state.baselineBytes,
      },
      new GuestCopy((host) => Guest.create(system.assets, system.heap.budget, script.length, host), options.watchdog),
    );
    return this.openProbe;
  }

  closeProbe(): void {
    this.openProbe = null;
  }

  snapshot(): Uint8Array {
    const { state, account, ports, guest } = this;
    const snapshot: ScriptSnapshot = {
      quickJsHash: QUICKJS_SHA256,
      engine: state,
      account: account.state,
      ports: ports.state,
      guest: state.isHalted ? null : guest.save(),
    };
    return encodeGraph(snapshot);
  }

  restore(bytes: Uint8Array, revisers: readonly Reviser[] = []): void {
    const { engine, account, ports, guest } = readSnapshot(decodeGraph(bytes, revisers));
    this.state = engine;
    this.account.state = account;
    this.ports.restore(ports);
    if (guest) this.guest.load(guest);
  }

  private nextTurnAt(): number {
    const { isHalted, waiting, eventAt } = this.state;
    if (isHalted) return Infinity;
    return waiting.length > 0 ? 0 : Math.min(eventAt, this.account.checkDueAt);
  }

  /** Any error in the work ends the suite, and never the handset. */
  private withWatchdog(work: () => void): void {
    if (this.state.isHalted) return;
    const { sandbox } = this.guest;
    sandbox.setSampler(this.openProbe?.sampler ?? null);
    try {
      if (!this.options.watchdog(work)) throw runaway();
    } catch (error) {
      const { name, message, guestStack } = asHalt(error);
      this.state.isHalted = true;
      const failure = this.traces.failureOf(name, message, guestStack);
      const loopStack = this.loopPlace && this.traces.framesOfLoop(guestStack, this.loopPlace);
      this.system.notices.push({ kind: 'halted', failure: { ...failure, stack: loopStack ?? failure.stack } });
    }
    sandbox.setSampler(null);
  }

  private takeTurn(begin: () => void): void {
    this.meter.beginTurn();
    this.meter.spend(COSTS.scriptTurn);
    this.interrupts = 0;
    if (!this.state.isStarted) this.start();
    begin();
    this.finishTurn();
  }

  private start(): void {
    const { guest, system } = this;
    const { screen, canvas, fullCanvas, colorBits, alphaLevels, keypad, quirks } = system.profile;
    const device: Device = { screen, canvas, fullCanvas, colorBits, alphaLevels, keypad, quirks };
    this.state.isStarted = true;
    // The multipliers spread seeds that differ in few bits.
    guest.sandbox.seed(Math.imul(system.clock.date | 0, 0x9e3779b1), Math.imul(this.options.seed, 0x85ebca6b) | 1);
    const script = guest.compile(this.script);
    guest.ask('start', ignore, JSON.stringify(device), script);
    guest.sandbox.release(script);
    this.account.setBaseline();
  }

  private beginCallback(): void {
    const [call] = this.state.waiting.splice(0, 1);
    this.state.begun.push(call);
    this.enter('call', call, this.options.className);
  }

  private enter(name: keyof GuestEntries, ...args: PortValue[]): void {
    const result: Completion = this.guest.enter(name, ...args);
    if (result.threw) this.reportUncaught(result);
    else this.guest.sandbox.release(result);
  }

  private reportUncaught(thrown: GuestRef): void {
    this.guest.ask('reportUncaught', ignore, thrown);
    this.guest.sandbox.release(thrown);
  }

  private finishTurn(): void {
    const { guest, meter } = this;
    const { sandbox } = guest;
    let rejections: GuestRef[];
    do {
      while (sandbox.hasJobs) {
        meter.spend(COSTS.scriptJob);
        sandbox.runJob();
      }
      rejections = sandbox.takeRejections();
      for (const reason of rejections) this.reportUncaught(reason);
    } while (rejections.length > 0);
    this.catchUp();
    this.checkHeap(this.system.notices.length > 0);
    this.state.eventAt = guest.ask('nextEventAt', (time) => (typeof time === 'number' && time >= 0 ? time : Infinity));
    this.catchUp();
  }

  /** Accounts for what the guest has done since the host last had control. */
  private catchUp(): void {
    this.meter.spendSteps(this.guest.sandbox.takeSteps());
    this.ports.flush(this.guest.queue);
  }

  private checkHeap(isForced: boolean): void {
    if (!this.account.passesRoutineCheck(isForced, this.ports.state.newHandle)) throw this.outOfMemory();
  }

  private outOfMemory(): Halt {
    const { profile, heap, trace } = this.system;
    const { heapKB, name } = profile;
    this.isOutOfMemory = true;
    trace.record({ kind: 'outOfMemory', requestedBytes: heap.used > heap.budget ? heap.used - heap.budget : null });
    return new Halt('java.lang.OutOfMemoryError', `The suite needs more than the ${heapKB} KB heap of the ${name}`);
  }

  private sandboxHost(): SandboxHost {
    return {
      call: (request) =>
        this.fromGuest(() => {
          this.catchUp();
          return this.ports.call(request);
        }),
      interrupt: () => this.fromGuest(() => this.onInterrupt()),
      outOfMemory: () => {
        this.account.measure();
        throw this.outOfMemory();
      },
      date: () => {
        this.meter.spend(COSTS.scriptCall);
        this.catchUp();
        return this.system.clock.date;
      },
      utcOffsetMinutes: () => this.system.clock.utcOffsetMinutes,
    };
  }

  private onInterrupt(): void {
    const { meter, guest } = this;
    meter.countSteps(guest.sandbox.takeSteps());
    if (meter.isOverdue) {
      this.loopFinder ??= new LoopFinder(guest.sandbox.reader);
      if (this.isInspecting || this.loopFinder.hasSeenEnough()) throw runaway();
    } else if (!this.isInspecting && ++this.interrupts % INTERRUPTS_PER_CHECK === 0) {
      this.catchUp();
      this.checkHeap(true);
    }
  }

  /** Does work for the running guest. If that halts the suite, its stack is read now, before it is unwound. */
  private fromGuest<Result>(work: () => Result): Result {
    if (this.isInspecting) return work();
    try {
      return work();
    } catch (error) {
      const halt = asHalt(error);
      this.loopPlace = this.loopFinder?.finish() ?? null;
      halt.guestStack ||= this.guestStack();
      throw halt;
    }
  }

  private guestStack(): string {
    this.isInspecting = true;
    try {
      this.meter.beginTurn();
      return this.guest.ask('stack', String);
    } catch {
      // The guest has too little memory or stack left to build a trace.
      return '';
    }
  }

  private enginePort(): EnginePort {
    const { notices, trace } = this.system;
    const end = (name: string): LifecycleCall => {
      const { begun } = this.state;
      const index = begun.indexOf(name as LifecycleCall);
      if (index < 0) throw new Halt('java.lang.SecurityException', 'The suite ended a callback that had not begun');
      return begun.splice(index, 1)[0];
    };
    const failureOf = (...[name, message, stack]: GuestFailure): Failure => {
      if (message !== 'stack overflow') return this.traces.failureOf(name, message, stack);
      throw stackOverflow(stack);
    };
    return {
      returned: (call) => notices.push({ kind: 'returned', call: end(call) }),
      threw: (call, refused, ...failure) =>
        notices.push({ kind: 'threw', call: end(call), refused, failure: failureOf(...failure) }),
      uncaught: (thread, ...failure) => trace.record({ kind: 'uncaught', thread, ...failureOf(...failure) }),
      flush: ignore,
    };
  }
}
