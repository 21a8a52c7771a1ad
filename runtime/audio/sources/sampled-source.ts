import type { Samples } from '../formats/wav-samples.ts';
import { DECLICK_MS, type Source, type Span, type Stereo } from './source.ts';

/** Plays a recording, and resamples it by linear interpolation. */
export class SampledSource implements Source {
  readonly fadeMs = DECLICK_MS;

  constructor(
    private readonly channels: Samples,
    private readonly span: Span,
  ) {}

  render(out: Stereo, position: number, count: number): void {
    const [left, right = left] = this.channels;
    this.resample(left, out.left, position, count);
    this.resample(right, out.right, position, count);
  }

  private resample(samples: Float32Array, out: Float32Array, position: number, count: number): void {
    const { pass, total } = this.span;
    const step = samples.length / pass;
    const last = samples.length - 1;
    for (let i = 0; i < count; i++) {
      const at = Math.min(last, ((position + i) % pass) * step);
      const before = Math.floor(at);
      const rise = samples[Math.min(last, before + 1)] - samples[before];
      out[i] = position + i < total ? samples[before] + rise * (at - before) : 0;
    }
  }
}
