import type { FileFormat } from './formats/identify.ts';
import type { MidiMessage } from './formats/midi.ts';

/** Something that can be played. It is plain data, and never changes. Its duration is in whole microseconds. */
export type Clip =
  | { readonly format: FileFormat; readonly duration: number; readonly bytes: Uint8Array }
  | { readonly format: 'tone'; readonly duration: number; readonly hertz: number };

/** Whether playing a clip needs the MIDI synthesizer and its sound bank. */
export function needsSynthesizer({ format }: Clip): boolean {
  return format === 'midi' || format === 'smaf';
}

/** How a sound departs from its clip. */
export interface Tuning {
  /** Media time per unit of the handset's time. A recording's pitch follows it, and a score's does not. */
  readonly speed: number;
  /** In semitones. It applies to scores and melodies. */
  readonly pitch: number;
  /** From -1, the left, to 1. */
  readonly pan: number;
  /** The MIDI messages from the suite that still have an effect, each with the media time at which it was sent. */
  readonly sent: readonly MidiMessage[];
}

export const NO_TUNING: Tuning = { speed: 1, pitch: 0, pan: 0, sent: [] };

/** Starts a voice, in place of whatever it was playing. */
export interface PlayCommand {
  readonly kind: 'play';
  readonly at: number;
  readonly voice: number;
  readonly clip: Clip;
  /** The media time at `at`, in microseconds. */
  readonly from: number;
  /** How many times the clip plays to its end, or `null` to loop forever. */
  readonly passes: number | null;
  readonly gain: number;
  readonly tuning?: Tuning;
  /** Whether the voice is there only to play the suite's MIDI messages, while its own clip is stopped. */
  readonly isLive?: boolean;
}

/** A command from the machine to a mixer. `at` is in milliseconds on the handset's clock. */
export type SoundCommand =
  | PlayCommand
  | { readonly kind: 'stop'; readonly at: number; readonly voice: number }
  | { readonly kind: 'gain'; readonly at: number; readonly voice: number; readonly gain: number }
  /** Changes a voice from its present position on, and gives its synthesizer the message if there is one. */
  | {
      readonly kind: 'tune';
      readonly at: number;
      readonly voice: number;
      readonly tuning: Tuning;
      readonly message?: MidiMessage;
    }
  /** Stops every voice. */
  | { readonly kind: 'reset'; readonly at: number };
