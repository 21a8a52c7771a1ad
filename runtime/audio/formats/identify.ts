import { amrDuration } from './amr.ts';
import { readIMelody } from './imelody.ts';
import { readMidi } from './midi.ts';
import { mp3Duration } from './mp3.ts';
import { readRingTone } from './ring-tone.ts';
import { SILENT_SIGNATURES } from './silent-formats.ts';
import { readSmaf } from './smaf/smaf.ts';
import { readToneSequence } from './tone-sequence.ts';
import { readWav } from './wav.ts';

/** Long enough that a game which restarts a sound whenever it ends does not run in a busy loop. */
const UNMEASURED_DURATION = 1_000_000;

function unmeasured(hasSignature: (bytes: Uint8Array) => boolean): (bytes: Uint8Array) => number | null {
  return (bytes) => (hasSignature(bytes) ? UNMEASURED_DURATION : null);
}

/** Each returns the duration in microseconds of a file in its format. MP3 has no signature, so it is tried last. */
const DURATION_READERS = {
  midi: (bytes) => readMidi(bytes)?.duration,
  wav: (bytes) => {
    const wav = readWav(bytes);
    return wav && (wav.frames / wav.rate) * 1e6;
  },
  toneSequence: (bytes) => readToneSequence(bytes)?.duration,
  ringTone: (bytes) => readRingTone(bytes)?.duration,
  amr: amrDuration,
  iMelody: (bytes) => readIMelody(bytes)?.duration,
  smaf: (bytes) => {
    const smaf = readSmaf(bytes);
    return smaf?.hasScore ? smaf.duration : null;
  },
  /** SMAF that has only waves, and so needs no synthesizer. */
  smafAudio: (bytes) => readSmaf(bytes)?.duration,
  aac: unmeasured(SILENT_SIGNATURES.aac),
  au: unmeasured(SILENT_SIGNATURES.au),
  mp4: unmeasured(SILENT_SIGNATURES.mp4),
  otherSmaf: unmeasured(SILENT_SIGNATURES.otherSmaf),
  xmf: unmeasured(SILENT_SIGNATURES.xmf),
  mp3: mp3Duration,
} satisfies Record<string, (bytes: Uint8Array) => number | null | undefined>;

export type FileFormat = keyof typeof DURATION_READERS;

export function isFileFormat(name: unknown): name is FileFormat {
  return typeof name === 'string' && Object.hasOwn(DURATION_READERS, name);
}

/** Detects a sound file's format and duration from its content, because games often declare the wrong type. */
export function identify(bytes: Uint8Array): { format: FileFormat; duration: number } | null {
  for (const format of Object.keys(DURATION_READERS) as FileFormat[]) {
    const duration = DURATION_READERS[format](bytes);
    if (typeof duration === 'number') return { format, duration: Math.round(duration) };
  }
  return null;
}
