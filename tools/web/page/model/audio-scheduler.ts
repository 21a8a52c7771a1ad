/** How far ahead of the loudspeaker sound is queued, in seconds: enough for a step that comes a few frames late. */
const MIN_LEAD = 0.07;
const MAX_LEAD = 0.25;
const LEAD_GROWTH = 1.5;
/** Sound that is queued this much beyond the lead is dropped, so that it cannot fall further and further behind the picture. */
const SLACK = 0.15;

/** Decides when each span of sound starts. Times are frames on the loudspeaker's clock. */
export class AudioScheduler {
  private lead = MIN_LEAD;
  /** Where the queued sound ends. */
  private end = 0;
  private isSounding = false;

  constructor(private readonly rate: number) {}

  /** Returns when a span should start, or `null` if it should be left out. */
  place(frames: number, now: number): number | null {
    const isUnderrun = this.end < now;
    // After a buffer underrun the lead grows, until the next silence.
    if (isUnderrun && this.isSounding) this.lead = Math.min(MAX_LEAD, this.lead * LEAD_GROWTH);
    if (isUnderrun || !this.isSounding) this.end = Math.max(this.end, now + Math.round(this.lead * this.rate));
    this.isSounding = true;
    if (this.end - now > (this.lead + SLACK) * this.rate) return null;
    this.end += frames;
    return this.end - frames;
  }

  /** Notes that the phone has fallen silent. */
  rest(): void {
    this.isSounding = false;
    this.lead = MIN_LEAD;
  }
}
