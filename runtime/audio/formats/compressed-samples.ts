/** Decodes MP3 and AMR. Each decoder is imported when the first file needs it. assets/sound holds their notices. */
import { mp3Frames } from './mp3.ts';
import type { Samples } from './wav-samples.ts';

/** A byte of AMR can stand for 20 ms of silence, so a small file could otherwise fill the host's memory. */
const MAX_MICROSECONDS = 600e6;

interface Decoded {
  readonly channelData: Samples;
  readonly sampleRate: number;
}

const DECODERS = {
  async mp3(bytes: Uint8Array): Promise<Decoded> {
    const decoder = new (await import('mpg123-decoder')).MPEGDecoder();
    await decoder.ready;
    try {
      return decoder.decodeFrames(mp3Frames(bytes));
    } finally {
      decoder.free();
    }
  },
  amr: async (bytes: Uint8Array): Promise<Decoded> => (await import('@audio/decode-amr')).default(bytes),
};

/**
 * Returns `null` for a file that is too long or holds no sound. `duration` is the file's length as the handset measured
 * it, in microseconds.
 */
export async function decodeCompressed(
  format: keyof typeof DECODERS,
  bytes: Uint8Array,
  duration: number,
): Promise<Samples | null> {
  if (duration > MAX_MICROSECONDS) return null;
  const { channelData, sampleRate } = await DECODERS[format](bytes);
  if (!channelData[0]?.length) return null;
  // A decoder leaves out an encoder's padding and any broken frame. Stretching the rest to fit would lower its pitch.
  return channelData.map((decoded) => {
    const samples = new Float32Array(Math.round((duration * sampleRate) / 1e6));
    samples.set(decoded.subarray(0, samples.length));
    return samples;
  });
}
