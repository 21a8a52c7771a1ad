import { type Bytes, unsigned } from '../../../core/arrays.ts';
import { platform } from '../../../core/context.ts';
import { cancel, post, type QueuedEvent } from '../../../core/events.ts';
import { continuation } from '../../../core/flow.ts';
import { Handle } from '../../../core/handle.ts';
import { OutOfMemoryError } from '../../../java/lang/OutOfMemoryError.ts';
import { FOREVER, LOAD_ERROR } from '../../../platform/sound.ts';

/** The library object that a sound plays for. */
export interface PlaybackOwner {
  /** The sound reached its end. Unless it has finished, it has started over. */
  $reachedEnd(finished: boolean): void;
  /** The sound reached the mark of its `Pace`. The owner must pause it or move the mark. */
  $reachedMark?(): void;
}

export interface Pace {
  /** Media time per unit of the handset's time. */
  readonly speed: number;
  /** A media time at which the owner is told. One past the end is never reached. */
  readonly mark: number;
}

const NORMAL_PACE: Pace = { speed: 1, mark: Number.POSITIVE_INFINITY };

/** These two limits keep a very short loop from flooding the event queue. Ends past the limit are not reported. */
const MIN_LOOP_WAKE_MS = 20;
const MAX_END_EVENTS = 16;

/**
 * How far a sound has got, by the handset's clock. Times are in microseconds.
 *
 * An event wakes it at each end, but games also poll from the event thread, where no event can run. So an owner calls
 * `catchUp` before it looks at or changes anything.
 */
export class Playback {
  readonly duration: number;
  readonly contentType: string;
  /** How many more times the end will be reached, or `FOREVER`. */
  passesLeft = 1;
  readonly sound: Handle;
  /** The media time at `startedAt`, or where it is paused. */
  private position = 0;
  private startedAt: number | null = null;
  /** It also keeps a playing sound from being collected. */
  private alarm: QueuedEvent | null = null;
  private ownPace?: Pace;

  constructor(sound: number) {
    this.sound = new Handle(sound);
    this.duration = platform().sound.duration(sound);
    this.contentType = platform().sound.contentType(sound);
  }

  /** Returns `null` if the bytes are in no format that the handset knows. */
  static load(bytes: Bytes): Playback | null {
    const sound = platform().sound.load(unsigned(bytes));
    if (sound === LOAD_ERROR.tooLarge) throw new OutOfMemoryError('The sound is larger than the heap');
    return sound === LOAD_ERROR.unrecognised ? null : new Playback(sound);
  }

  static ofTone(hertz: number, durationMs: number): Playback {
    return new Playback(platform().sound.loadTone(hertz, durationMs));
  }

  get isPlaying(): boolean {
    return this.startedAt !== null;
  }

  get mediaTime(): number {
    return Math.min(this.elapsed, this.duration);
  }

  start(owner: PlaybackOwner, from: number, gain: number): void {
    this.position = from;
    this.startedAt = platform().suite.now();
    platform().sound.play(this.sound.id, from, this.passesLeft, gain);
    this.setAlarm(owner);
  }

  /** Stops, if it is playing, and rests at a media time. */
  pause(at = this.mediaTime): void {
    this.position = at;
    this.startedAt = null;
    cancel(this.alarm);
    this.alarm = null;
    platform().sound.stop(this.sound.id);
  }

  setGain(gain: number): void {
    platform().sound.setGain(this.sound.id, gain);
  }

  /** It changes only the reckoning of time. The caller tells the mixer. */
  setPace(owner: PlaybackOwner, pace: Pace): void {
    this.position = this.elapsed;
    this.ownPace = pace;
    if (!this.isPlaying) return;
    this.startedAt = platform().suite.now();
    this.setAlarm(owner);
  }

  release(): void {
    this.pause();
    platform().sound.release(this.sound.id);
  }

  /** Tells the owner of the ends that have been reached since the last call. */
  catchUp(owner: PlaybackOwner): void {
    if (this.isPlaying && this.mediaTime >= this.pace.mark) owner.$reachedMark?.();
    const { duration, startedAt, elapsed } = this;
    if (startedAt === null || elapsed < duration) return;
    const passes = this.passesLeft === FOREVER ? Number.POSITIVE_INFINITY : this.passesLeft;
    const ends = duration === 0 ? 1 : Math.min(Math.floor(elapsed / duration), passes);
    const finished = duration === 0 || ends === passes;
    if (finished) this.pause();
    else {
      this.startedAt = startedAt + (ends * duration - this.position) / 1000 / this.pace.speed;
      this.position = 0;
      if (this.passesLeft !== FOREVER) this.passesLeft -= ends;
    }
    for (let left = Math.min(ends, MAX_END_EVENTS); left > 0; left--) owner.$reachedEnd(finished && left === 1);
  }

  wake(owner: PlaybackOwner): void {
    this.catchUp(owner);
    if (this.isPlaying) this.setAlarm(owner);
  }

  private get pace(): Pace {
    return this.ownPace ?? NORMAL_PACE;
  }

  private get elapsed(): number {
    const passedMs = this.startedAt === null ? 0 : platform().suite.now() - this.startedAt;
    return this.position + Math.round(passedMs * 1000 * this.pace.speed);
  }

  private setAlarm(owner: PlaybackOwner): void {
    const { speed, mark } = this.pace;
    const untilEnd = Math.max(0, Math.min(this.duration, mark) - this.elapsed) / 1000 / speed;
    const isShortLoop = this.passesLeft !== 1 && this.duration < MIN_LOOP_WAKE_MS * 1000 * speed;
    cancel(this.alarm);
    this.alarm = post(wake, { playback: this, owner }, isShortLoop ? MIN_LOOP_WAKE_MS : untilEnd);
  }
}

const wake = continuation('media.wake', ({ playback, owner }: { playback: Playback; owner: PlaybackOwner }): void =>
  playback.wake(owner),
);
