import { hashWords } from '../kernel/bytes.ts';
import type { Clock } from '../kernel/clock.ts';
import type { Input } from '../kernel/input.ts';
import type { Picture } from '../kernel/picture.ts';
import { append, EMPTY, elementsOf, type PackedList } from './packed-list.ts';
import { type Recording, writeRecording } from './recording-file.ts';

const CHECK_INTERVAL_MS = 500;
/** The size at which recording stops: about three hours of intense play, or ten minutes of a busy Bluetooth game. */
const MAX_CHARACTERS = 8_000_000;

export interface RecorderState {
  start: Omit<Recording, 'endsAt' | 'isFull' | 'inputs' | 'frames'>;
  inputs: PackedList;
  frames: PackedList;
  nextCheckAt: number;
  /** Set once nothing more is recorded. */
  endsAt: number | null;
}

/**
 * Records the inputs to one MIDlet from its launch. Its state is part of a snapshot, so rewinding also rewinds the
 * recording.
 */
export class Recorder {
  state: RecorderState;

  constructor(
    private readonly clock: Clock,
    start: RecorderState['start'],
  ) {
    this.state = { start, inputs: EMPTY, frames: EMPTY, nextCheckAt: 0, endsAt: null };
  }

  /** Reads the clock's date and time zone again, after it has been set. */
  noteClock(): void {
    const { startTime, utcOffsetMinutes } = this.clock;
    this.state.start = { ...this.state.start, startTime, utcOffsetMinutes };
  }

  addInput(at: number, input: Input): void {
    if (this.hasRoom()) this.state.inputs = append(this.state.inputs, [at, input]);
  }

  addFrame(frame: number, picture: Picture): void {
    if (this.clock.now >= this.state.nextCheckAt && this.hasRoom()) this.check(frame, picture);
  }

  /** Ends the recording with the MIDlet's last frame. */
  stop(frame: number, picture: Picture): void {
    if (this.state.endsAt !== null) return;
    if (frame > 0) this.check(frame, picture);
    this.state.endsAt = this.clock.now;
  }

  /** A copy that can be stopped while this recorder continues. */
  copy(): Recorder {
    return Object.assign(new Recorder(this.clock, this.state.start), { state: { ...this.state } });
  }

  /** The recording as a file. The recorder must have been stopped. */
  write(): Uint8Array {
    const { start, inputs, frames, endsAt } = this.state;
    return writeRecording({
      ...start,
      endsAt: endsAt as number,
      isFull: this.isFull,
      inputs: elementsOf(inputs),
      frames: elementsOf(frames),
    });
  }

  private check(frame: number, { pixels }: Picture): void {
    this.state.frames = append(this.state.frames, [frame, hashWords(pixels)]);
    this.state.nextCheckAt = this.clock.now + CHECK_INTERVAL_MS;
  }

  private get isFull(): boolean {
    return this.state.inputs.characters + this.state.frames.characters > MAX_CHARACTERS;
  }

  private hasRoom(): boolean {
    if (this.isFull) this.state.endsAt ??= this.clock.now;
    return this.state.endsAt === null;
  }
}
