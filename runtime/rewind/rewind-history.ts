import { sectionsOf } from '../kernel/graph-codec.ts';
import type { Picture } from '../kernel/picture.ts';
import { type Page, PageStore } from './page-store.ts';

const INTERVAL_MS = 250;
const SPAN_MS = 30_000;
const DEFAULT_BUDGET = 96 * 2 ** 20;

/** What a history needs of a handset. */
export interface Rewindable {
  readonly now: number;
  readonly screen: Picture;
  snapshot(): Uint8Array;
  restore(snapshot: Uint8Array): Promise<void>;
}

interface Moment {
  readonly at: number;
  readonly snapshot: readonly Page[];
  readonly screen: Omit<Picture, 'pixels'> & { readonly pixels: readonly Page[] };
}

/**
 * The last 30 seconds of a handset, four moments to the second. If they would pass the budget it keeps fewer of them,
 * over the same span. Stepping back only shows screens: the handset changes once, on `resume`.
 */
export class RewindHistory {
  private moments: Moment[] = [];
  private store = new PageStore();
  /** The moment being shown, while the user is going back. */
  private cursor: number | null = null;

  constructor(
    private readonly handset: Rewindable,
    private readonly budgetBytes = DEFAULT_BUDGET,
  ) {}

  /** What the history takes of the host's memory. */
  get bytes(): number {
    return this.store.size;
  }

  /** Call this after each `advance`. It takes a snapshot if one is due. */
  record(): void {
    const { handset, moments, store } = this;
    const { now } = handset;
    this.forgetAfter(now);
    if (now < (moments.at(-1)?.at ?? Number.NEGATIVE_INFINITY) + INTERVAL_MS) return;
    const { width, height, pixels } = handset.screen;
    const screen = {
      width,
      height,
      pixels: store.add([new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength)]),
    };
    moments.push({ at: now, screen, snapshot: store.add(sectionsOf(handset.snapshot())) });
    while (moments[1]?.at <= now - SPAN_MS) this.forget(0);
    while (store.size > this.budgetBytes && moments.length > 2) this.forget(this.leastMissed());
  }

  /** Goes back one moment, or stays at the oldest. `null` if there is none. */
  stepBack(): { msAgo: number; screen: Picture } | null {
    if (this.moments.length === 0) return null;
    this.cursor = Math.max(0, (this.cursor ?? this.moments.length) - 1);
    const { at, screen } = this.moments[this.cursor];
    return {
      msAgo: this.handset.now - at,
      screen: { ...screen, pixels: new Int32Array(this.store.read(screen.pixels).buffer) },
    };
  }

  /** Puts the handset back to the moment that `stepBack` last gave. */
  async resume(): Promise<void> {
    if (this.cursor === null) return;
    const { at, snapshot } = this.moments[this.cursor];
    this.cursor = null;
    await this.handset.restore(this.store.read(snapshot));
    this.forgetAfter(at);
  }

  /** Call this when the handset's past is no longer this one: after a launch, or a restore from elsewhere. */
  clear(): void {
    this.moments = [];
    this.store = new PageStore();
    this.cursor = null;
  }

  private forgetAfter(time: number): void {
    while ((this.moments.at(-1)?.at ?? time) > time) this.forget(this.moments.length - 1);
  }

  private forget(index: number): void {
    const [{ snapshot, screen }] = this.moments.splice(index, 1);
    this.store.release([...snapshot, ...screen.pixels]);
  }

  /** The moment, other than the first and last, whose loss leaves the smallest gap. */
  private leastMissed(): number {
    const gaps = this.moments.slice(2).map(({ at }, index) => at - this.moments[index].at);
    return gaps.indexOf(Math.min(...gaps)) + 1;
  }
}
