/** The sound effects, as 8-bit WAV files that are small enough to keep in a handset's heap. */
import { recordWav, SAMPLE_RATE } from '../../../studio/wav.ts';
import { hash, mix, noise } from '../paint/noise.ts';

/** A sample from -1 to 1, given the time in seconds and the part of the sound that has passed. */
type Voice = (time: number, part: number) => number;

const sine = (cycles: number): number => Math.sin(cycles * 2 * Math.PI);
const hiss = (time: number, hertz: number): number => noise(time * hertz, 0) * 2 - 1;
const sweep = (time: number, part: number, from: number, to: number): number => sine(time * mix(from, to, part / 2));
const chime =
  (...pitches: number[]): Voice =>
  (time, part) => {
    const hertz = pitches[Math.floor(part * pitches.length)];
    return (sine(time * hertz) * 0.7 + sine(time * hertz * 2) * 0.2) * (1 - ((part * pitches.length) % 1) * 0.7);
  };

export const EFFECTS: Record<string, [seconds: number, voice: Voice]> = {
  swing: [0.11, (time, part) => hiss(time, mix(3600, 1400, part)) * Math.sin(part * Math.PI) * 0.7],
  hit: [0.1, (time, part) => sweep(time, part, 320, 70) * 0.7 + (hash(time * SAMPLE_RATE, 0) - 0.5) * (1 - part) ** 3],
  hurt: [0.16, (time, part) => Math.sign(sweep(time, part, 420, 110)) * 0.45],
  skill: [0.26, (time, part) => hiss(time, 2600) * 0.4 * sine(time * 14) + sweep(time, part, 400, 1500) * 0.4],
  quake: [0.34, (time, part) => hiss(time, mix(500, 150, part)) * 0.7 + sweep(time, part, 90, 40) * 0.4],
  coin: [0.12, chime(1319, 1760)],
  select: [0.04, chime(880)],
  fanfare: [0.45, chime(587, 698, 784, 880, 1175, 1175)],
};

export function wav([seconds, voice]: [number, Voice]): Uint8Array {
  return recordWav(seconds, (time) => voice(time, time / seconds) * (1 - (time / seconds) ** 3) * 0.6);
}
