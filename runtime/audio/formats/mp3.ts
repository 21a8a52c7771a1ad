import { hasTag } from '../../kernel/bytes.ts';

/** Kilobits per second by bit-rate index from 1, for layers I, II and III. */
const MPEG1_BIT_RATES = [
  [32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448],
  [32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
  [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
];
const MPEG2_BIT_RATES = [
  [32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256],
  [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
  [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];
const MPEG1_SAMPLE_RATES = [44_100, 48_000, 32_000];
/** What the sample rates of MPEG-1 are divided by, for each value of the version bits. */
const RATE_DIVISORS = [4, 0, 2, 1];
/** How much padding or junk may come before the first frame. */
const MAX_LEADING_BYTES = 4096;

interface Frame {
  readonly bytes: number;
  readonly seconds: number;
}

function frameAt(bytes: Uint8Array, at: number): Frame | null {
  if (bytes[at] !== 0xff || (bytes[at + 1] & 0xe0) !== 0xe0) return null;
  const divisor = RATE_DIVISORS[(bytes[at + 1] >> 3) & 3];
  const layer = 4 - ((bytes[at + 1] >> 1) & 3);
  const kilobits = (divisor === 1 ? MPEG1_BIT_RATES : MPEG2_BIT_RATES)[layer - 1]?.[(bytes[at + 2] >> 4) - 1];
  const rate = MPEG1_SAMPLE_RATES[(bytes[at + 2] >> 2) & 3] / divisor;
  if (!kilobits || !Number.isFinite(rate)) return null;
  const samples = [384, 1152, divisor === 1 ? 1152 : 576][layer - 1];
  const slotBytes = layer === 1 ? 4 : 1;
  const slots = Math.floor((samples * kilobits * 125) / (rate * slotBytes)) + ((bytes[at + 2] >> 1) & 1);
  return { bytes: slots * slotBytes, seconds: samples / rate };
}

/** Finds the next frame that is followed by another or by the end of the file. Sync bits alone occur by chance. */
function findFrame(bytes: Uint8Array, from: number): number | null {
  for (let at = from; at < Math.min(bytes.length, from + MAX_LEADING_BYTES); at++) {
    const frame = frameAt(bytes, at);
    if (frame && (at + frame.bytes === bytes.length || frameAt(bytes, at + frame.bytes))) return at;
  }
  return null;
}

function id3Length(bytes: Uint8Array): number {
  return hasTag(bytes, 0, 'ID3')
    ? 10 + bytes.subarray(6, 10).reduce((size, byte) => (size << 7) | (byte & 0x7f), 0)
    : 0;
}

function* framesOf(bytes: Uint8Array): Generator<Frame & { at: number }> {
  for (let at = findFrame(bytes, id3Length(bytes)); at !== null; at = findFrame(bytes, at)) {
    for (let frame = frameAt(bytes, at); frame; frame = frameAt(bytes, at)) {
      yield { ...frame, at };
      at += frame.bytes;
    }
  }
}

/** The frames of an MPEG audio file, without the tags and junk around them. */
export function mp3Frames(bytes: Uint8Array): Uint8Array[] {
  return Array.from(framesOf(bytes), (frame) => bytes.subarray(frame.at, frame.at + frame.bytes));
}

/** The length of an MPEG audio file in microseconds, or `null` if it is not one. */
export function mp3Duration(bytes: Uint8Array): number | null {
  let seconds = 0;
  let framedBytes = 0;
  for (const frame of framesOf(bytes)) {
    seconds += frame.seconds;
    framedBytes += frame.bytes;
  }
  // Other data can contain two frames by chance, so most of the file must consist of frames.
  return framedBytes > 0 && framedBytes * 2 > bytes.length - id3Length(bytes) ? seconds * 1e6 : null;
}
