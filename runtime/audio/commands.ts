import type { FileFormat } from './formats/identify.ts';

/** Something that can be played. It is plain data, and never changes. Its duration is in whole microseconds. */
export type Clip =
  | { readonly format: FileFormat; readonly duration: number; readonly bytes: Uint8Array }
  | { readonly format: 'tone'; readonly duration: number; readonly hertz: number };

/** Whether playing a clip needs the MIDI synthesizer and its sound bank. */
export function needsSynthesizer({ format }: Clip): boolean {
  return format === 'midi' || format === 'smaf';
}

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
}

/** A command from the machine to a mixer. `at` is in milliseconds on the handset's clock. */
export type SoundCommand =
  | PlayCommand
  | { readonly kind: 'stop'; readonly at: number; readonly voice: number }
  | { readonly kind: 'gain'; readonly at: number; readonly voice: number; readonly gain: number }
  /** Stops every voice. */
  | { readonly kind: 'reset'; readonly at: number };
