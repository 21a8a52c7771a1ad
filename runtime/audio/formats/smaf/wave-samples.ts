import { viewOf } from '../../../kernel/bytes.ts';
import { clamp, FULL_SCALE, type Samples } from '../wav-samples.ts';
import type { Wave } from './sequence.ts';

/** Yamaha's ADPCM multiplies its step by these, in 256ths, according to the size of each code. */
const STEP_FACTORS = [230, 230, 230, 230, 307, 409, 512, 614];
const STEP = { min: 127, max: 24_576 } as const;

/** The channels of a stereo wave take turns, a sample each. */
export function decodeWave({ encoding, channels, data }: Wave): Samples {
  const samplesPerByte = encoding === 'adpcm' ? 2 : encoding.endsWith('16') ? 1 / 2 : 1;
  const frames = Math.floor((data.length * samplesPerByte) / channels);
  return Array.from({ length: channels }, (_, channel) => {
    const read = sampleReader(encoding, data);
    return new Float32Array(frames).map((_, frame) => read(frame * channels + channel) / FULL_SCALE);
  });
}

function sampleReader(encoding: Wave['encoding'], data: Uint8Array): (index: number) => number {
  const view = viewOf(data);
  switch (encoding) {
    case 'adpcm':
      return adpcmReader(data);
    case 'signed8':
      return (index) => view.getInt8(index) << 8;
    case 'unsigned8':
      return (index) => (data[index] << 8) - FULL_SCALE;
    case 'signed16':
      return (index) => view.getInt16(2 * index);
    case 'unsigned16':
      return (index) => view.getUint16(2 * index) - FULL_SCALE;
  }
}

/** Each sample depends on the last, so read one channel's in order. A byte's low four bits come first. */
function adpcmReader(data: Uint8Array): (index: number) => number {
  let value = 0;
  let step: number = STEP.min;
  return (index) => {
    const code = data[index >> 1] >> (4 * (index & 1));
    const change = (step * (2 * (code & 7) + 1)) >> 3;
    value = clamp(code & 8 ? value - change : value + change, -FULL_SCALE, FULL_SCALE - 1);
    step = clamp((step * STEP_FACTORS[code & 7]) >> 8, STEP.min, STEP.max);
    return value;
  };
}
