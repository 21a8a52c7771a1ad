import type { MidiMessage } from '../formats/midi.ts';
import type { Samples } from '../formats/wav-samples.ts';
import { sampleAt } from './sampled-source.ts';
import { DECLICK_MS, type Source, type Span, type Stereo } from './source.ts';

/** A recording that plays during a part of a clip. Times are in microseconds, and the rate is in hertz. */
export interface Cue {
  readonly start: number;
  readonly end: number;
  readonly samples: Samples;
  readonly rate: number;
  readonly gains: { readonly left: number; readonly right: number };
}

/** Plays recordings at set times, over the music of another source if there is one. */
export class CueSource implements Source {
  readonly fadeMs: number;

  constructor(
    private readonly cues: readonly Cue[],
    private readonly music: Source | undefined,
    private readonly span: Span,
    private readonly rate: number,
  ) {
    this.fadeMs = music?.fadeMs ?? DECLICK_MS;
  }

  render(out: Stereo, position: number, count: number): void {
    if (this.music) this.music.render(out, position, count);
    else for (const side of [out.left, out.right]) side.fill(0, 0, count);
    const { pass, total } = this.span;
    for (let number = Math.floor(position / pass); number * pass < Math.min(total, position + count); number++) {
      for (const cue of this.cues) this.mix(cue, number * pass, out, position, count);
    }
  }

  retune(shift: number, message?: MidiMessage): void {
    this.music?.retune?.(shift, message);
  }

  release(): void {
    this.music?.release?.();
  }

  private mix(cue: Cue, passStart: number, out: Stereo, position: number, count: number): void {
    const rate = this.rate / this.span.tuning.speed;
    const start = passStart + (cue.start * rate) / 1e6;
    const end = Math.min(passStart + (cue.end * rate) / 1e6, position + count);
    const { samples, gains } = cue;
    for (let frame = Math.max(Math.ceil(start), position); frame < end; frame++) {
      const at = ((frame - start) * cue.rate) / rate;
      out.left[frame - position] += sampleAt(samples[0], at) * gains.left;
      out.right[frame - position] += sampleAt(samples[samples.length - 1], at) * gains.right;
    }
  }
}
