import type { Samples } from '../formats/wav-samples.ts';
import { DECLICK_MS, type Source, type Span, type Stereo } from './source.ts';

/** The value at a position between two samples, by linear interpolation. */
export function sampleAt(samples: Float32Array, position: number): number {
  const last = samples.length - 1;
  const at = Math.min(last, position);
  const before = Math.floor(at);
  return samples[before] + (samples[Math.min(last, before + 1)] - samples[before]) * (at - before);
}

/** Plays a recording, and resamples it to the mixer's rate. */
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
    for (let i = 0; i < count; i++)
      out[i] = position + i < total ? sampleAt(samples, ((position + i) % pass) * step) : 0;
  }
}
