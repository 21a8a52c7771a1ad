import { needsSynthesizer, type PlayCommand, type Tuning } from './commands.ts';
import type { MidiMessage } from './formats/midi.ts';
import { DECLICK_MS, type Source, type Span, type Stereo } from './sources/source.ts';

/** One sound in the mix: its position relative to the handset's time, and its volume. Times are in frames. */
export class Voice {
  readonly id: number;
  readonly isMidi: boolean;
  /** When the first pass would have begun. */
  private origin: number;
  /** When it starts to fade. */
  private end: number;
  private readonly fadeFrames: number;
  private readonly gainStep: number;
  /** `level` moves gradually to `gain`, because a sudden change would click. */
  gain: number;
  private level: number;

  constructor(
    { voice, clip, at, from, gain }: PlayCommand,
    readonly source: Source,
    private readonly span: Span,
    rate: number,
  ) {
    this.id = voice;
    this.isMidi = needsSynthesizer(clip);
    this.origin = Math.round((at * rate) / 1000) - Math.round((from * rate) / 1e6 / span.tuning.speed);
    this.end = this.origin + Math.ceil(span.total);
    this.fadeFrames = Math.ceil((source.fadeMs * rate) / 1000);
    this.gainStep = 1000 / (DECLICK_MS * rate);
    this.gain = this.level = gain;
  }

  retune(tuning: Tuning, frame: number, message?: MidiMessage): void {
    const { span, origin } = this;
    const stretch = span.tuning.speed / tuning.speed;
    Object.assign(span, { pass: span.pass * stretch, total: span.total * stretch, tuning });
    this.origin = frame - Math.round((frame - origin) * stretch);
    this.end = this.origin + Math.ceil(span.total);
    this.source.retune?.(origin - this.origin, message);
  }

  stop(frame: number): void {
    this.end = Math.min(this.end, frame);
  }

  isStopped(frame: number): boolean {
    return frame >= this.end;
  }

  isSilent(frame: number): boolean {
    return frame >= this.end + this.fadeFrames;
  }

  /** Adds `count` frames from `frame` on to `out` at `offset`. */
  mix(out: Stereo, offset: number, frame: number, count: number, scratch: Stereo): void {
    const silentAfter = this.end + this.fadeFrames - frame;
    const audible = Math.min(count, silentAfter);
    if (audible <= 0) return;
    this.source.render(scratch, frame - this.origin, audible);
    const { pan } = this.span.tuning;
    const [left, right] = [Math.min(1, 1 - pan), Math.min(1, 1 + pan)];
    for (let i = 0; i < audible; i++) {
      this.level += Math.max(-this.gainStep, Math.min(this.gainStep, this.gain - this.level));
      const level = this.level * Math.min(1, (silentAfter - i) / this.fadeFrames);
      out.left[offset + i] += scratch.left[i] * level * left;
      out.right[offset + i] += scratch.right[i] * level * right;
    }
  }
}
