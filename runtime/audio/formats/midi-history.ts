import type { MidiMessage } from './midi.ts';

/**
 * The messages that a synthesizer has had by a media time, in order: those of its song, and those that the suite sent.
 * One that the suite sent at a later media time dates from before a loop or a rewind, and so comes first.
 */
export function historyOf(played: readonly MidiMessage[], sent: readonly MidiMessage[], now: number): MidiMessage[] {
  const orderOf = ({ time }: MidiMessage): number => (time > now ? -1 : time);
  return [...played, ...sent].sort((a, b) => orderOf(a) - orderOf(b));
}
