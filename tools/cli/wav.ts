import { type Handset, Loudspeaker } from '../../runtime/index.ts';
import { assets } from './package-files.ts';

const RATE = 44_100;
const CHANNELS = 2;
const SAMPLE_BYTES = 2;
const FRAME_BYTES = CHANNELS * SAMPLE_BYTES;
const HEADER_BYTES = 44;
const FULL_SCALE = 0x7fff;

/** Records all that a handset plays, and the silences between, as 16-bit stereo. */
export class WavRecorder {
  private readonly loudspeaker: Loudspeaker;
  private readonly spans: Buffer[] = [];
  private frames = 0;

  constructor(private readonly handset: Handset) {
    this.loudspeaker = new Loudspeaker(handset, assets, RATE);
  }

  /** Adds the time since the last call. */
  async sample(): Promise<void> {
    const count = Math.round((this.handset.now * RATE) / 1000) - this.frames;
    const span = Buffer.alloc(count * FRAME_BYTES);
    const sound = await this.loudspeaker.listen();
    for (let i = 0; sound && i < count; i++) {
      span.writeInt16LE(Math.round(sound.left[i] * FULL_SCALE), i * FRAME_BYTES);
      span.writeInt16LE(Math.round(sound.right[i] * FULL_SCALE), i * FRAME_BYTES + SAMPLE_BYTES);
    }
    this.spans.push(span);
    this.frames += count;
  }

  finish(): Uint8Array {
    return Buffer.concat([header(this.frames * FRAME_BYTES), ...this.spans]);
  }
}

function header(dataBytes: number): Buffer {
  const bytes = Buffer.alloc(HEADER_BYTES);
  bytes.write('RIFF', 0);
  bytes.writeUInt32LE(HEADER_BYTES - 8 + dataBytes, 4);
  bytes.write('WAVEfmt ', 8);
  bytes.writeUInt32LE(16, 16);
  bytes.writeUInt16LE(1, 20); // PCM
  bytes.writeUInt16LE(CHANNELS, 22);
  bytes.writeUInt32LE(RATE, 24);
  bytes.writeUInt32LE(RATE * FRAME_BYTES, 28);
  bytes.writeUInt16LE(FRAME_BYTES, 32);
  bytes.writeUInt16LE(SAMPLE_BYTES * 8, 34);
  bytes.write('data', 36);
  bytes.writeUInt32LE(dataBytes, 40);
  return bytes;
}
