import type { Run } from '../jam/run.ts';
import type { ThreadInfo } from '../kernel/probe.ts';
import type { Outcome } from '../kernel/trace.ts';
import type { Area } from '../system/display.ts';
import { sizeOf } from '../system/records/state.ts';
import { findDeadlocks } from './deadlocks.ts';
import { type FrameCost, type HeapPoint, History } from './history.ts';
import { type Holdings, holdingsOf } from './holdings.ts';
import { type HotMethod, HotMethods } from './hot-methods.ts';

/** A static screen has no next frame, so a step gives up after this long. */
const MAX_STEP_MS = 1000;

/** The MIDlet that the other views describe. */
export interface MidletView {
  readonly name: string;
  readonly outcome: Outcome;
}

export interface HeapView {
  readonly budget: number;
  readonly used: number;
  readonly peak: number;
  /** Since the inspector was opened. */
  readonly collections: number;
  readonly points: readonly HeapPoint[];
}

export interface ThreadsView {
  readonly threads: readonly ThreadInfo[];
  /** Each deadlock lists the indexes of threads that wait for each other in a cycle. */
  readonly deadlocks: readonly (readonly number[])[];
}

export interface ProfileView {
  /** Milliseconds since the launch. Once the MIDlet has ended, it stays at the last frame. */
  readonly now: number;
  readonly frameCount: number;
  readonly frames: readonly FrameCost[];
  readonly sampledMs: number;
  readonly methods: readonly HotMethod[];
}

export interface StoreView {
  readonly name: string;
  /** As `RecordStore.getSize` gives it. */
  readonly bytes: number;
  readonly version: number;
  readonly lastModified: number;
  readonly isShared: boolean;
  /** By id. The bytes are the store's own: do not write to them. */
  readonly records: ReadonlyMap<number, Uint8Array>;
}

/** What the inspector needs of its handset. */
export interface Inspected {
  currentRun(): Run | null;
  watchFrames(watcher: () => void): () => void;
  advance(ms: number): Promise<void>;
  enqueue<Result>(task: () => Promise<Result>): Promise<Result>;
}

interface Subject {
  readonly run: Run;
  readonly history: History;
  methods: HotMethods;
}

/**
 * Inspects the running MIDlet, or else the last one that ran while the inspector was open, without changing its
 * behaviour. The views are `null` when there is no such MIDlet, and while it is closed. See docs/reference/library.md.
 */
export class Inspector {
  private subject: Subject | null = null;
  private stopWatching: (() => void) | null = null;
  private isSampling = false;

  constructor(private readonly handset: Inspected) {}

  /** The part of the last frame that is between the handset's bars, or `null` before a frame. It needs no `open`. */
  get midletArea(): Area | null {
    return this.handset.currentRun()?.system.display.midletArea ?? null;
  }

  /** Starts to keep the history of the heap and the frames. */
  open(): void {
    this.stopWatching ??= this.handset.watchFrames(() => {
      this.subject?.history.recordFrame();
      this.subject?.history.recordHeap();
    });
    this.follow();
  }

  /** Stops recording, and frees the history. */
  close(): void {
    this.stopWatching?.();
    this.stopWatching = null;
    this.isSampling = false;
    this.release();
  }

  /** Turns the sampling profiler on or off. Sampling slows the host but not the handset. */
  setSampling(isOn: boolean): void {
    this.isSampling = isOn;
    this.subject?.run.engine.probe.setSampling(isOn);
  }

  /** Discards the profiler's samples. */
  resetSamples(): Promise<void> {
    return this.handset.enqueue(async () => {
      await this.subject?.run.engine.probe.takeSamples();
      if (this.subject) this.subject.methods = new HotMethods();
    });
  }

  midlet(): Promise<MidletView | null> {
    return this.view(async ({ run }) => ({
      name: run.midlet.name,
      outcome: run.lifecycle.isOver ? run.outcome : 'running',
    }));
  }

  heap(): Promise<HeapView | null> {
    return this.view(async ({ run, history }) => {
      const { budget, free, peak } = run.system.heap;
      return { budget, used: budget - free, peak, collections: history.collections, points: [...history.heap] };
    });
  }

  holdings(): Promise<Holdings | null> {
    return this.view(async ({ run }) => holdingsOf(await run.engine.probe.census(), run.system));
  }

  threads(): Promise<ThreadsView | null> {
    return this.view(async ({ run }) => {
      const threads = run.lifecycle.isOver ? [] : await run.engine.probe.threads();
      return { threads, deadlocks: findDeadlocks(threads) };
    });
  }

  profile(): Promise<ProfileView | null> {
    return this.view(async ({ run, history, methods }) => {
      methods.add(await run.engine.probe.takeSamples());
      return {
        now: run.lifecycle.isOver ? (history.frames.at(-1)?.at ?? 0) : run.log.elapsed,
        frameCount: run.system.display.state.frames,
        frames: [...history.frames],
        sampledMs: methods.sampledMs,
        methods: methods.hottest(),
      };
    });
  }

  /** The suite's own record stores. */
  stores(): Promise<StoreView[] | null> {
    return this.view(async ({ run }) =>
      [...run.system.records.state.stores.values()]
        .filter(({ owner }) => owner === run.suite.id)
        .map((store) => {
          const { version, lastModified, shared } = store.header;
          const records = new Map(store.records);
          return { name: store.name, bytes: sizeOf(store), version, lastModified, isShared: shared, records };
        }),
    );
  }

  /**
   * Advances the handset until its MIDlet has shown another frame.
   * @param clock The handset's group, if it is in one, so that the others keep time with it.
   */
  async stepFrame(clock: { advance(ms: number): Promise<void> } = this.handset): Promise<void> {
    let isShown = false;
    const stopWatching = this.handset.watchFrames(() => {
      isShown = true;
    });
    try {
      for (let ms = 0; ms < MAX_STEP_MS && !isShown; ms++) await clock.advance(1);
    } finally {
      stopWatching();
    }
  }

  /** @internal The handset calls this before each of its steps. */
  follow(): void {
    const run = this.stopWatching && this.handset.currentRun();
    if (!run) return;
    if (run !== this.subject?.run) {
      this.release();
      const history = new History(run);
      this.subject = { run, history, methods: new HotMethods() };
      run.system.onCollection = (usedBefore) => history.recordCollection(usedBefore);
      run.engine.probe.setSampling(this.isSampling);
    }
    this.subject?.history.recordHeap();
  }

  private release(): void {
    if (!this.subject) return;
    const { system, engine } = this.subject.run;
    system.onCollection = null;
    engine.closeProbe();
    this.subject = null;
  }

  private view<View>(read: (subject: Subject) => Promise<View>): Promise<View | null> {
    return this.handset.enqueue(async () => {
      this.follow();
      return this.subject && read(this.subject);
    });
  }
}
