import { hash } from '../../studio/noise.ts';
import { recordWav, SAMPLE_RATE } from '../../studio/wav.ts';
import type { Effect } from '../src/sound-player.ts';
import { TURN } from './shapes.ts';

/** Gives the next sample from how far through the sound it is, 0 to 1. */
type Source = (progress: number) => number;

/** `edge` bends a sine wave towards a square one. */
function note(hertzAt: Source, edge = 1): Source {
  let phase = 0;
  return (progress) => {
    phase += hertzAt(progress) / SAMPLE_RATE;
    return Math.tanh(edge * Math.sin(phase * TURN));
  };
}

/** Noise that takes a new value so many times a second. */
function rumble(hertzAt: Source): Source {
  let [phase, smooth] = [0, 0];
  return (progress) => {
    phase += hertzAt(progress) / SAMPLE_RATE;
    smooth += (2 * hash(Math.floor(phase)) - 1 - smooth) * 0.55;
    return smooth;
  };
}

function glide(from: number, to: number): Source {
  return (progress) => from * (to / from) ** progress;
}

function steps(...hertz: number[]): Source {
  return (progress) => hertz[Math.floor(progress * hertz.length)];
}

function warble(source: Source, times: number): Source {
  return (progress) => source(progress) * (1 + 0.12 * Math.sin(progress * times * TURN));
}

function sound(seconds: number, volume: number, ...sources: Source[]): Uint8Array {
  return recordWav(seconds, (time) => {
    const progress = time / seconds;
    const envelope = Math.min(1, time * 400) * (1 - progress) ** 1.4;
    return (volume * envelope * sources.reduce((sum, source) => sum + source(progress), 0)) / sources.length;
  });
}

export const SOUNDS: Record<Effect, Uint8Array> = {
  select: sound(0.06, 0.2, note(steps(880, 1175), 3)),
  arrival: sound(0.6, 0.25, note(warble(glide(160, 900), 9), 1.5)),
  catch: sound(0.09, 0.25, note(steps(392, 784, 1175), 2)),
  throw: sound(0.22, 0.4, note(glide(900, 180), 2), rumble(glide(5000, 1200))),
  split: sound(0.35, 0.6, rumble(glide(2600, 300)), note(glide(170, 50), 2)),
  dent: sound(0.16, 0.4, note(glide(620, 560), 4), note(glide(871, 790), 4), rumble(glide(4000, 2000))),
  burst: sound(0.5, 0.6, rumble(glide(4200, 200)), rumble(glide(500, 90))),
  shot: sound(0.18, 0.2, note(glide(1700, 350), 5)),
  hurt: sound(0.5, 0.5, note(warble(glide(520, 110), 7), 5), rumble(glide(3000, 500))),
  wreck: sound(1.2, 0.65, rumble(glide(3000, 100)), note(warble(glide(300, 35), 12), 3)),
};
