import type { Picture } from '../kernel/picture.ts';
import { PageStore, type Pages } from './page-store.ts';

const INTERVAL_MS = 250;
const SPAN_MS = 30_000;
const DEFAULT_BUDGET = 96 * 2 ** 20;

/** What a history needs of a handset. */
export interface Rewindable {
  readonly now: number;
  readonly screen: Picture;
  snapshotParts(): Uint8Array[];
  restore(snapshot: Uint8Array): Promise<void>;
}

/** What it needs of a `HandsetGroup`, whose handsets go back together. */
export interface RewindableGroup {
  readonly handsets: readonly Rewindable[];
  restore(snapshots: readonly Uint8Array[]): Promise<void>;
}

interface StoredHandset {
  readonly snapshot: Pages;
  readonly screen: Omit<Picture, 'pixels'> & { readonly pixels: Pages };
}

interface Checkpoint {
  readonly at: number;
  readonly handsets: readonly StoredHandset[];
}

/**
 * The last 30 seconds of a handset or a group, at four checkpoints a second. If they would exceed the memory budget, it keeps
 * fewer over the same span. Stepping back only shows screens: the handset is restored once, on `resume`.
 */
export class RewindHistory {
  private checkpoints: Checkpoint[] = [];
  private store = new PageStore();
  /** The index of the checkpoint that is shown while the user rewinds. */
  private cursor: number | null = null;
  private readonly group: RewindableGroup;

  constructor(
    subject: Rewindable | RewindableGroup,
    private readonly budgetBytes = DEFAULT_BUDGET,
  ) {
    this.group = 'handsets' in subject ? subject : { handsets: [subject], restore: ([one]) => subject.restore(one) };
  }

  /** The host memory that the history uses. */
  get bytes(): number {
    return this.store.size;
  }

  /** Call this after each `advance`. It takes a snapshot if one is due, and returns whether it did. */
  record(): boolean {
    const { now, checkpoints, store } = this;
    this.forgetAfter(now);
    // One is due in each interval of the clock, so that a late one does not put off the rest.
    const last = checkpoints.at(-1)?.at ?? Number.NEGATIVE_INFINITY;
    if (Math.floor(now / INTERVAL_MS) === Math.floor(last / INTERVAL_MS)) return false;
    const handsets = this.group.handsets.map((each, index) => this.keep(each, checkpoints.at(-1)?.handsets[index]));
    checkpoints.push({ at: now, handsets });
    while (checkpoints[1]?.at <= now - SPAN_MS) this.forget(0);
    while (store.size > this.budgetBytes && checkpoints.length > 2) this.forget(this.mostRedundant());
    return true;
  }

  /** Goes back one checkpoint, or stays at the oldest. `null` if there is none. `screen` is the first of `screens`. */
  stepBack(): { msAgo: number; screen: Picture; screens: Picture[] } | null {
    if (this.checkpoints.length === 0) return null;
    this.cursor = Math.max(0, (this.cursor ?? this.checkpoints.length) - 1);
    const { at, handsets } = this.checkpoints[this.cursor];
    const screens = handsets.map(({ screen }) => ({
      ...screen,
      pixels: new Int32Array(this.store.read(screen.pixels).buffer),
    }));
    return { msAgo: this.now - at, screen: screens[0], screens };
  }

  /** Restores the handset to the checkpoint that `stepBack` last returned. */
  async resume(): Promise<void> {
    if (this.cursor === null) return;
    const { at, handsets } = this.checkpoints[this.cursor];
    this.cursor = null;
    await this.group.restore(handsets.map(({ snapshot }) => this.store.read(snapshot)));
    this.forgetAfter(at);
  }

  /** Call this when the history no longer applies: after a launch, a restore from elsewhere, or a change of the group. */
  clear(): void {
    this.checkpoints = [];
    this.store = new PageStore();
    this.cursor = null;
  }

  private get now(): number {
    return this.group.handsets[0].now;
  }

  private keep(handset: Rewindable, earlier?: StoredHandset): StoredHandset {
    const { width, height, pixels } = handset.screen;
    const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    const screen = { width, height, pixels: this.store.add([bytes], earlier?.screen.pixels) };
    return { screen, snapshot: this.store.add(handset.snapshotParts(), earlier?.snapshot) };
  }

  private forgetAfter(time: number): void {
    while ((this.checkpoints.at(-1)?.at ?? time) > time) this.forget(this.checkpoints.length - 1);
  }

  private forget(index: number): void {
    const [{ handsets }] = this.checkpoints.splice(index, 1);
    for (const { snapshot, screen } of handsets) this.store.release([...snapshot, ...screen.pixels]);
  }

  /** The checkpoint, other than the first and last, whose removal leaves the smallest gap. */
  private mostRedundant(): number {
    const gaps = this.checkpoints.slice(2).map(({ at }, index) => at - this.checkpoints[index].at);
    return gaps.indexOf(Math.min(...gaps)) + 1;
  }
}
