/** The shortest time slice, in bytecodes. Below this, suspending a thread costs the host more than running it. */
const MIN_SLICE = 10_000;

/** No time zone is a whole day from UTC. */
export const MAX_UTC_OFFSET_MINUTES = 24 * 60 - 1;

/** A date and a time zone, to which a handset's clock can be set. */
export interface WallTime {
  /** In whole milliseconds since 1970. */
  readonly date: number;
  /** How far the zone is ahead of UTC, with any daylight saving that is in force. */
  readonly utcOffsetMinutes: number;
}

/**
 * The handset's virtual time. It advances when code runs or sleeps, and never follows the host's clock. Time is given
 * out in slices: running code subtracts from `fuel`, and the scheduler takes over when that runs out.
 */
export class Clock {
  /** Bytecodes left in the current slice; negative once it is overspent. */
  fuel = 0;
  /** How much of `now` has been spent asleep. */
  sleptMs = 0;
  /** The part of the slice that is kept out of `fuel` for the moment. See `holdBack`. */
  private reserve = 0;
  private sliceStart = 0;
  private slice = 0;
  private bytecodesPerMs = 1;

  /** @param startTime The date when `now` is zero, in milliseconds since 1970. */
  constructor(
    bytecodesPerSecond: number,
    public startTime: number,
    public utcOffsetMinutes = 0,
  ) {
    this.setSpeed(bytecodesPerSecond);
  }

  /** Starts a full slice at the present time, and at another speed. */
  setSpeed(bytecodesPerSecond: number): void {
    this.sliceStart = this.now;
    this.bytecodesPerMs = bytecodesPerSecond / 1000;
    this.slice = Math.max(MIN_SLICE, Math.round(this.bytecodesPerMs));
    this.fuel = this.slice;
  }

  /** Changes the date and the time zone. `now`, by which everything is scheduled, stays as it is. */
  set({ date, utcOffsetMinutes }: WallTime): void {
    this.startTime = date - Math.floor(this.now);
    this.utcOffsetMinutes = utcOffsetMinutes;
  }

  /** Milliseconds since the handset was switched on, with a fraction. */
  get now(): number {
    return this.sliceStart + (this.slice - this.fuel - this.reserve) / this.bytecodesPerMs;
  }

  /** The date, in whole milliseconds since 1970. */
  get date(): number {
    return this.startTime + Math.floor(this.now);
  }

  /** Whether the slice is used up. */
  get isSpent(): boolean {
    return this.fuel + this.reserve < 0;
  }

  /** How much work takes this long. */
  workIn(ms: number): number {
    return ms * this.bytecodesPerMs;
  }

  /** Advances the time by an amount of work, in bytecodes. See `COSTS`. */
  spend(work: number): void {
    this.fuel -= Math.ceil(work);
  }

  /** Starts a full slice at the present time. */
  refuel(): void {
    this.sliceStart = this.now;
    this.fuel = this.slice - this.reserve;
  }

  /** Makes `fuel` run out after this much work, without ending the slice. Call `giveBack` before saving the clock. */
  holdBack(work: number): void {
    const held = Math.max(0, this.fuel - work);
    this.fuel -= held;
    this.reserve += held;
  }

  giveBack(): void {
    this.fuel += this.reserve;
    this.reserve = 0;
  }

  /** Sleeps until the given time, unless it has passed. */
  skipTo(time: number): void {
    if (time <= this.now) return;
    this.sleptMs += time - this.now;
    this.sliceStart = time;
    this.fuel = this.slice - this.reserve;
  }
}
