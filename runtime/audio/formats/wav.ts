import { hasTag, viewOf } from '../../kernel/bytes.ts';

export const WAV_ENCODING = { pcm: 1, float: 3, aLaw: 6, muLaw: 7, imaAdpcm: 0x11, extensible: 0xfffe } as const;

export interface Wav {
  readonly encoding: number;
  readonly channels: number;
  readonly rate: number;
  readonly bits: number;
  /** The size of a frame, or of a block of frames in a compressed encoding. */
  readonly blockBytes: number;
  readonly data: Uint8Array;
  readonly frames: number;
}

/** Finds the samples of a RIFF WAVE file. Sizes that run past the end of the file, as many do, are cut to it. */
export function readWav(bytes: Uint8Array): Wav | null {
  if (!hasTag(bytes, 0, 'RIFF') || !hasTag(bytes, 8, 'WAVE')) return null;
  const format = riffChunk(bytes, 'fmt ');
  const data = riffChunk(bytes, 'data');
  if (!format || format.length < 16 || !data) return null;

  const view = viewOf(format);
  const isExtended = view.getUint16(0, true) === WAV_ENCODING.extensible && format.length >= 26;
  const encoding = view.getUint16(isExtended ? 24 : 0, true);
  const channels = view.getUint16(2, true);
  const rate = view.getUint32(4, true);
  const bytesPerSecond = view.getUint32(8, true);
  const bits = view.getUint16(14, true);
  if (channels === 0 || rate === 0) return null;
  const wav = { encoding, channels, rate, bits, blockBytes: view.getUint16(12, true), data };

  switch (encoding) {
    case WAV_ENCODING.pcm:
    case WAV_ENCODING.float:
    case WAV_ENCODING.aLaw:
    case WAV_ENCODING.muLaw: {
      const blockBytes = channels * Math.ceil(bits / 8);
      return bits > 0 ? { ...wav, blockBytes, frames: Math.floor(data.length / blockBytes) } : null;
    }
    case WAV_ENCODING.imaAdpcm: {
      if (wav.blockBytes < 4 * channels) return null;
      const wholeBlocks = Math.floor(data.length / wav.blockBytes);
      const frames =
        wholeBlocks * adpcmFrames(wav.blockBytes, channels) + adpcmFrames(data.length % wav.blockBytes, channels);
      return { ...wav, frames: Math.min(frames, statedFrames(bytes)) };
    }
    default:
      // We cannot decode this encoding, but a player can still be silent for the right duration.
      return bytesPerSecond > 0 ? { ...wav, frames: Math.floor((data.length / bytesPerSecond) * rate) } : null;
  }
}

export function isDecodable({ encoding, bits }: Wav): boolean {
  if (encoding === WAV_ENCODING.float) return bits === 32;
  if (encoding === WAV_ENCODING.imaAdpcm) return bits === 4;
  return encoding === WAV_ENCODING.pcm || encoding === WAV_ENCODING.aLaw || encoding === WAV_ENCODING.muLaw;
}

/** A block gives each channel a four-byte header that holds one sample, and then eight samples to every four bytes. */
export function adpcmFrames(blockBytes: number, channels: number): number {
  const words = Math.floor(blockBytes / (4 * channels));
  return words === 0 ? 0 : 1 + (words - 1) * 8;
}

/** The last block of a compressed file is padded, and the `fact` chunk says where the sound ends. */
function statedFrames(bytes: Uint8Array): number {
  const fact = riffChunk(bytes, 'fact');
  return (fact && fact.length >= 4 && viewOf(fact).getUint32(0, true)) || Number.POSITIVE_INFINITY;
}

/** @param form What the chunk must start with, as a `LIST` does. It is skipped. */
export function riffChunk(bytes: Uint8Array, tag: string, from = 12, form = ''): Uint8Array | null {
  const view = viewOf(bytes);
  for (let at = from; at + 8 <= bytes.length; ) {
    const size = view.getUint32(at + 4, true);
    if (hasTag(bytes, at, tag) && hasTag(bytes, at + 8, form))
      return bytes.subarray(at + 8 + form.length, at + 8 + size);
    at += 8 + size + (size % 2);
  }
  return null;
}
