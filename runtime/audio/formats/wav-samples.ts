import { viewOf } from '../../kernel/bytes.ts';
import { adpcmFrames, isDecodable, WAV_ENCODING, type Wav } from './wav.ts';

/** One channel or two, each running from -1 to 1. */
export type Samples = Float32Array[];

export const FULL_SCALE = 32_768;

/** From the IMA's Recommended Practices for Enhancing Digital Audio Compatibility, 1992. */
const ADPCM_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const ADPCM_STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

/** Decodes the first two channels. Returns `null` for an encoding that we lack. */
export function decodeWav(wav: Wav): Samples | null {
  if (!isDecodable(wav)) return null;
  const channels = wav.channels > 1 ? [0, 1] : [0];
  if (wav.encoding === WAV_ENCODING.imaAdpcm) return channels.map((one) => decodeAdpcm(wav, one));
  const read = sampleReader(wav);
  return channels.map((channel) => {
    const first = (channel * wav.blockBytes) / wav.channels;
    return new Float32Array(wav.frames).map((_, frame) => read(first + frame * wav.blockBytes));
  });
}

function sampleReader({ encoding, bits, data }: Wav): (offset: number) => number {
  const view = viewOf(data);
  switch (encoding) {
    case WAV_ENCODING.pcm: {
      if (bits <= 8) return (offset) => (data[offset] - 128) / 128;
      const topWord = Math.ceil(bits / 8) - 2;
      return (offset) => view.getInt16(offset + topWord, true) / FULL_SCALE;
    }
    case WAV_ENCODING.float:
      return (offset) => clamp(view.getFloat32(offset, true) || 0, -1, 1);
    case WAV_ENCODING.aLaw:
      return (offset) => fromALaw(data[offset]) / FULL_SCALE;
    default:
      return (offset) => fromMuLaw(data[offset]) / FULL_SCALE;
  }
}

/** ITU-T G.711: a sign, three bits of segment and four of level, with every other bit inverted. */
function fromALaw(byte: number): number {
  const code = byte ^ 0x55;
  const segment = (code >> 4) & 7;
  const level = ((code & 15) << 4) + 8;
  const magnitude = segment === 0 ? level : (level + 256) << (segment - 1);
  return code & 0x80 ? magnitude : -magnitude;
}

/** ITU-T G.711: the same fields, all inverted, and biased by 132. */
function fromMuLaw(byte: number): number {
  const code = ~byte;
  const magnitude = ((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132;
  return code & 0x80 ? -magnitude : magnitude;
}

/** Within a block the channels are interleaved in groups of four bytes: first the headers, then eight samples each. */
function decodeAdpcm({ data, blockBytes, channels, frames }: Wav, channel: number): Float32Array {
  const samples = new Float32Array(frames);
  const view = viewOf(data);
  const framesPerBlock = adpcmFrames(blockBytes, channels);
  let value = 0;
  let stepIndex = 0;
  for (let frame = 0; frame < frames; frame++) {
    const header = Math.floor(frame / framesPerBlock) * blockBytes + 4 * channel;
    const nibble = (frame % framesPerBlock) - 1;
    if (nibble < 0) {
      value = view.getInt16(header, true);
      stepIndex = data[header + 2];
    } else {
      const byte = data[header + 4 * channels * (1 + (nibble >> 3)) + ((nibble & 7) >> 1)];
      const code = nibble & 1 ? byte >> 4 : byte & 15;
      const step = ADPCM_STEPS[stepIndex];
      const change = (step >> 3) + (code & 1 ? step >> 2 : 0) + (code & 2 ? step >> 1 : 0) + (code & 4 ? step : 0);
      value = clamp(code & 8 ? value - change : value + change, -FULL_SCALE, FULL_SCALE - 1);
      stepIndex += ADPCM_STEP_CHANGES[code & 7];
    }
    stepIndex = clamp(stepIndex, 0, ADPCM_STEPS.length - 1);
    samples[frame] = value / FULL_SCALE;
  }
  return samples;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
