import type { Picture } from '../../../runtime/index.ts';
import type { Size } from '../../shared/frame.ts';
import type { GifRecorder } from '../../shared/gif.ts';
import type { FilmApi, Status } from '../protocol.ts';

const LONGEST_MS = 60_000;
/** Encoding shares the Worker with the game, and few games show more frames than this allows. */
const SAMPLE_MS = 40;

interface Reel {
  recorder: GifRecorder;
  size: Size | null;
  ms: number;
  nextSampleAt: number;
  isFull: boolean;
}

/** Makes a GIF of the screen as the user sees it, in real time. */
export class Film implements FilmApi {
  private reel: Reel | null = null;

  get status(): Status['film'] {
    return this.reel && { seconds: Math.floor(this.reel.ms / 1000), isFull: this.reel.isFull };
  }

  async start(): Promise<void> {
    const { GifRecorder } = await import('../../shared/gif.ts');
    this.reel = { recorder: new GifRecorder(), size: null, ms: 0, nextSampleAt: 0, isFull: false };
  }

  /** @param ms The time since the last call. */
  add(picture: Picture, ms: number): void {
    const { reel } = this;
    if (!reel || reel.isFull) return;
    reel.size ??= picture;
    reel.ms += ms;
    // A GIF has one size.
    reel.isFull = reel.ms >= LONGEST_MS || picture.width !== reel.size.width || picture.height !== reel.size.height;
    if (reel.isFull || reel.ms < reel.nextSampleAt) return;
    reel.nextSampleAt = Math.max(reel.ms, reel.nextSampleAt + SAMPLE_MS);
    reel.recorder.sample(picture, reel.ms);
  }

  async finish(): Promise<Uint8Array | null> {
    const { reel } = this;
    this.reel = null;
    return reel?.size ? reel.recorder.finish().slice() : null;
  }
}
