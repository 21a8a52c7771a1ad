export const SAMPLE_RATE = 8000;

/** Writes 8-bit mono sound, as phones of the time play. `sampleAt` is asked in order, and gives -1 to 1. */
export function recordWav(seconds: number, sampleAt: (time: number) => number): Uint8Array {
  // A chunk's length must be even.
  const count = 2 * Math.round((seconds * SAMPLE_RATE) / 2);
  const file = Buffer.alloc(44 + count);
  file.write('RIFF');
  file.writeUInt32LE(36 + count, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE, 28); // Bytes a second
  file.writeUInt16LE(1, 32); // Bytes a sample
  file.writeUInt16LE(8, 34);
  file.write('data', 36);
  file.writeUInt32LE(count, 40);
  for (let n = 0; n < count; n++) {
    file[44 + n] = 128 + Math.round(127 * Math.max(-1, Math.min(1, sampleAt(n / SAMPLE_RATE))));
  }
  return file;
}
