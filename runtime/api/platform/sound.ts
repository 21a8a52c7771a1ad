/** The loop count that never runs out. */
export const FOREVER = -1;

/** Formats that some handsets played. We only recognize their signatures, and play each as a short silence. */
const UNMEASURED = {
  aac: 'audio/aac',
  au: 'audio/basic',
  mp4: 'audio/mp4',
  otherSmaf: 'application/x-smaf',
  xmf: 'audio/mobile-xmf',
} as const;
export const UNMEASURED_TYPES: readonly string[] = Object.values(UNMEASURED);

/** The content types that `load` tells apart, by the names that handsets gave them. */
export const CONTENT_TYPES = {
  midi: 'audio/midi',
  wav: 'audio/x-wav',
  toneSequence: 'audio/x-tone-seq',
  ringTone: 'audio/x-nokia-rng',
  mp3: 'audio/mpeg',
  amr: 'audio/amr',
  iMelody: 'audio/imelody',
  smaf: 'application/vnd.smaf',
  smafAudio: 'application/vnd.smaf',
  ...UNMEASURED,
} as const;

/** What `load` returns in place of a handle's id. */
export const LOAD_ERROR = { unrecognised: 0, tooLarge: -1 } as const;

/**
 * The handset's audio output. A sound is a handle id, and cannot overlap itself. The port only produces the audio: the
 * class library calculates the playback position from the clock. Gains are from 0 to 1.
 */
export interface SoundPort {
  /** Copies a sound file, and detects its format from its content. Returns a new sound or a `LOAD_ERROR`. */
  load(bytes: Uint8Array): number;
  /** Makes a sound of one steady pitch, or of silence at 0 Hz. */
  loadTone(hertz: number, durationMs: number): number;
  /** Stops a sound and frees it, ahead of its handle being collected. */
  release(sound: number): void;
  contentType(sound: number): string;
  /** In whole microseconds. */
  duration(sound: number): number;

  /** Plays from a media time in microseconds until the end has been reached `passes` times, which may be `FOREVER`. */
  play(sound: number, from: number, passes: number, gain: number): void;
  stop(sound: number): void;
  setGain(sound: number, gain: number): void;
  /** Plays a MIDI note number that nothing can stop. */
  playNote(note: number, durationMs: number, gain: number): void;
}
