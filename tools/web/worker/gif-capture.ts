import type { Picture } from '../../../runtime/index.ts';
import type { Size } from '../../shared/frame.ts';
import type { GifRecorder } from '../../shared/gif.ts';
import type { GifApi, Status } from '../protocol.ts';

const MAX_MS = 60_000;
/** Encoding shares the Worker with the game, and few games show more frames than this allows. */
const SAMPLE_MS = 40;

interface Capture {
  recorder: GifRecorder;
  size: Size | null;
  ms: number;
  nextSampleAt: number;
  isFull: boolean;
}

/** Makes a GIF of the screen as the user sees it, in real time. */
export class GifCapture implements GifApi {
  private capture: Capture | null = null;

  get status(): Status['gif'] {
    return this.capture && { seconds: Math.floor(this.capture.ms / 1000), isFull: this.capture.isFull };
  }

  async start(): Promise<void> {
    const { GifRecorder } = await import('../../shared/gif.ts');
    this.capture = { recorder: new GifRecorder(), size: null, ms: 0, nextSampleAt: 0, isFull: false };
  }

  /** @param ms The time since the last call. */
  add(picture: Picture, ms: number): void {
    const { capture } = this;
    if (!capture || capture.isFull) return;
    capture.size ??= picture;
    capture.ms += ms;
    // A GIF has one size.
    capture.isFull =
      capture.ms >= MAX_MS || picture.width !== capture.size.width || picture.height !== capture.size.height;
    if (capture.isFull || capture.ms < capture.nextSampleAt) return;
    capture.nextSampleAt = Math.max(capture.ms, capture.nextSampleAt + SAMPLE_MS);
    capture.recorder.sample(picture, capture.ms);
  }

  async finish(): Promise<Uint8Array | null> {
    const { capture } = this;
    this.capture = null;
    return capture?.size ? capture.recorder.finish().slice() : null;
  }
}
