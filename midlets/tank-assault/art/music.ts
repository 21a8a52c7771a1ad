/** The tunes and the sound effects. */
import { composeMidi, type Voice } from '../../studio/midi.ts';
import { hash } from '../../studio/noise.ts';
import { recordWav, SAMPLE_RATE } from '../../studio/wav.ts';

const [BELLS, GUITAR, BASS, SYNTH_BASS, STRINGS, TRUMPET, HORN, BRASS, OBOE, SQUARE, SAW] = [
  11, 29, 33, 38, 48, 56, 60, 61, 68, 80, 81,
];

const voice = (instrument: Voice['instrument'], velocity: number, notes: string): Voice => ({
  instrument,
  velocity,
  notes,
});

/** A bar of the figure for each root. In the figure, `L` is the root and `H` its octave. */
function bass(roots: string, figure: string): string {
  const bar = (root: string) => figure.replaceAll('L', `${root}2`).replaceAll('H', `${root}3`);
  return roots.split(' ').map(bar).join(' | ');
}

const ROLL = 'snare:1 snare snare snare tom:2 tom snare:1 snare snare:2 tom crash';
const beat = (bar: string) => voice('drums', 78, `${`${bar} | `.repeat(7)} ${ROLL}`);
const MARCH = beat('kick:4 snare:2 snare:1 snare kick:2 kick snare:4');
const ROCK = beat('kick+hat:2 hat snare+hat hat kick+hat kick snare+hat open');
const GALLOP = beat('kick:2 hat:1 tom hat:2 snare kick:2 tom:1 tom snare:2 hat');

export const TUNES = {
  title: composeMidi(104, [
    voice(
      TRUMPET,
      96,
      `d4:6 a4:2 a4:8 | bb4:3 a4:1 g4:2 f4 d4:8 | f4:6 c5:2 c5:6 d5:2 | e5:3 d5:1 c5:4 g4:8 |
      d5:6 e5:2 f5:4 a4 | bb4:4 d5 f5:3 e5:1 d5:4 | e5:6 d5:2 c#5:4 e5 | d5:12 -:4`,
    ),
    voice(STRINGS, 62, 'd3+f3+a3:16 d3+f3+bb3 c3+f3+a3 c3+e3+g3 d3+f3+a3 d3+f3+bb3 c#3+e3+a3 d3+f3+a3'),
    voice(BASS, 92, bass('d bb f c d bb a d', 'L:4 -:2 L:1 L L:4 H')),
    MARCH,
  ]),
  level1: composeMidi(136, [
    voice(
      BRASS,
      92,
      `e4:3 e4:1 b4:4 a4:2 g4 a4 b4 | g4:6 e4:2 c5:8 | d5:3 c5:1 b4:2 a4 f#4:4 a4 | b4:12 -:4 |
      e4:3 e4:1 b4:4 a4:2 g4 a4 b4 | c5:6 d5:2 e5:8 | f#5:3 e5:1 d5:2 a4 d5:4 f#5 | e5:12 -:4 |
      e5:4 c5:2 e5 g5:6 e5:2 | f#5:4 d5:2 f#5 a5:6 f#5:2 | g5:3 f#5:1 g5:2 d5 b4:4 d5 | e5:6 b4:2 g4:8 |
      a4:2 b4 c5 e5 a5:4 g5 | g5:3 e5:1 c5:4 e5 g5 | f#5:6 e5:2 d#5:4 f#5 | b4:8 d#5:2 -:6`,
    ),
    voice(
      STRINGS,
      54,
      `e3+g3+b3:16 e3+g3+c4 d3+f#3+a3 d3+f#3+b3 e3+g3+b3 e3+g3+c4 d3+f#3+a3 e3+g3+b3
      e3+g3+c4 d3+f#3+a3 d3+g3+b3 e3+g3+b3 e3+a3+c4 e3+g3+c4 d#3+f#3+b3 d#3+f#3+b3`,
    ),
    voice(BASS, 96, bass('e c d b e c d e c d g e a c b b', 'L:2 L H L L:1 L L:2 H L')),
    ROCK,
  ]),
  level2: composeMidi(124, [
    voice(
      OBOE,
      100,
      `d5:4 eb5:2 f#5 g5:3 f#5:1 eb5:2 d5 | eb5:1 d5 c5:2 d5:12 | g4:2 bb4 eb5:4 d5:2 eb5 g5:4 | f#5:3 eb5:1 d5:12 |
      c5:4 eb5:2 g5 a5:3 g5:1 f#5:2 g5 | bb5:4 a5:2 g5 d5:8 | eb5:2 f#5 g5 f#5 eb5:3 d5:1 c5:2 eb5 | d5:12 -:4 |
      g4:3 a4:1 bb4:4 d5:6 bb4:2 | c5:3 d5:1 eb5:4 g5:8 | bb5:2 a5 g5 f#5 g5:4 eb5 | f#5:6 g5:2 a5:8 |
      bb5:3 a5:1 g5:4 d5:6 g5:2 | g5:3 f#5:1 eb5:4 c5:8 | bb4:2 c5 d5 eb5 g5:4 eb5 | d5:12 -:4`,
    ),
    voice(GUITAR, 48, bass('d d eb d c g eb d g c eb d g c eb d', 'H:3 H H:2 -:4 H:2 H')),
    voice(BASS, 96, bass('d d eb d c g eb d g c eb d g c eb d', 'L:3 L H:2 L L:1 L H:2 L')),
    GALLOP,
  ]),
  level3: composeMidi(146, [
    voice(
      SQUARE,
      70,
      `c5:6 g5:2 g5:4 f5:2 eb5 | eb5:6 c5:2 ab4:8 | bb4:4 d5 f5 bb5 | g5:12 -:4 |
      c6:6 bb5:2 g5:4 eb5 | ab5:6 g5:2 f5:4 c5 | d5:2 eb5 f5:4 ab5 f5 | g5:8 b4:4 d5 |
      eb5:3 eb5 eb5:2 c5:4 ab5 | f5:3 f5 f5:2 d5:4 bb5 | g5:3 g5 bb5:2 g5:4 eb5 | c6:12 -:4 |
      c6:4 ab5 f5 ab5 | c6:4 ab5 eb5 ab5 | b5:6 g5:2 d5:4 f5 | g5:12 -:4`,
    ),
    voice(BELLS, 52, 'c5:2 g5 c6 g5 d6 g5 c6 g5'),
    voice(SYNTH_BASS, 88, bass('c ab bb eb c f bb g ab bb eb c f ab g g', 'L:2 H:1 H L:2 H L H:1 H L:2 H')),
    ROCK,
  ]),
  boss: composeMidi(164, [
    voice(
      SAW,
      68,
      `a4:3 a4 c5:2 eb5:4 d5:2 c5 | a4:2 - a4 g#4 a4:8 | bb4:3 bb4 d5:2 f5:4 e5:2 d5 | e5:12 -:4 |
      a5:3 g5 eb5:2 e5:4 c5 | f5:3 e5 c5:2 d5:4 a4 | bb4:2 d5 f5 bb5 a5 f5 d5 f5 | e5:4 g#5 b5 -`,
    ),
    voice(GUITAR, 64, bass('a a bb e a f bb e', 'H:3 H H:2 H:3 H H:2')),
    voice(SYNTH_BASS, 92, bass('a a bb e a f bb e', 'L:1 L H:2 L:1 L H:2 L:1 L H:2 L H')),
    ROCK,
  ]),
  cleared: composeMidi(140, [
    voice(TRUMPET, 100, 'g4:1 g4 g4:2 c5 e5 g5:3 e5:1 g5:2 a5 | c5+e5+g5+c6:12 -:4'),
    voice(BASS, 96, 'c3:8 f2:4 g2 | c2:12 -:4'),
    voice('drums', 80, 'snare:1 snare snare:2 kick kick snare:4 snare:2 snare | kick+crash:16'),
  ]),
  victory: composeMidi(112, [
    voice(
      TRUMPET,
      100,
      `d4:6 a4:2 a4:8 | b4:3 a4:1 g4:2 b4 d5:8 | f#5:6 e5:2 d5:4 a4 | e5:12 -:4 |
      d5:6 e5:2 f#5:4 a5 | b5:4 g5 d5:3 e5:1 g5:4 | f#5:6 d5:2 e5:4 c#5 | d5:12 -:4`,
    ),
    voice(STRINGS, 66, 'd3+f#3+a3:16 d3+g3+b3 d3+f#3+a3 c#3+e3+a3 d3+f#3+a3 d3+g3+b3 c#3+e3+a3 d3+f#3+a3'),
    voice(BASS, 92, bass('d g d a d g a d', 'L:4 -:2 L:1 L L:4 H')),
    MARCH,
  ]),
  defeat: composeMidi(72, [
    voice(HORN, 100, 'a4:6 g4:2 f4:4 d4 | e4:6 c#4:2 d4:8'),
    voice(STRINGS, 66, 'd3+f3+a3:8 bb2+d3+g3 a2+e3+g3 d2+d3+f3'),
  ]),
};

/** Noise through a closing filter, over a falling thump. */
function bang(seconds: number, brightness: number, pitch: number, volume: number): Uint8Array {
  let level = 0;
  return recordWav(seconds, (time) => {
    const left = 1 - time / seconds;
    level += (2 * hash(Math.round(time * SAMPLE_RATE)) - 1 - level) * (0.04 + brightness * left ** 3);
    return volume * left ** 1.5 * (1.7 * level + 0.5 * Math.sin(2 * Math.PI * pitch * time * (0.5 + left / 2)));
  });
}

function chime(secondsEach: number, volume: number, ...pitches: number[]): Uint8Array {
  return recordWav(secondsEach * pitches.length, (time) => {
    const wave = Math.sign(Math.sin(2 * Math.PI * pitches[Math.floor(time / secondsEach) % pitches.length] * time));
    return volume * wave * (1 - ((time / secondsEach) % 1) * 0.8);
  });
}

export const SOUNDS = {
  shot: bang(0.1, 0.7, 260, 0.25),
  hit: chime(0.02, 0.12, 1480, 990),
  kill: bang(0.4, 0.5, 110, 0.6),
  blast: bang(0.9, 0.35, 70, 0.8),
  medal: chime(0.06, 0.16, 988, 1319, 1319),
  reinforcements: chime(0.08, 0.2, 523, 659, 784, 1047, 784, 1047),
  alarm: chime(0.16, 0.18, 622, 440, 622, 440, 622, 440),
};
