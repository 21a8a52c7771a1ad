import { composeMidi, type Voice } from '../../studio/midi.ts';

const [VIBRAPHONE, SYNTH_BASS, STRINGS, BRASS, SQUARE, SAW, WARM_PAD] = [11, 38, 50, 62, 80, 81, 89];

const voice = (instrument: Voice['instrument'], velocity: number, notes: string): Voice => ({
  instrument,
  velocity,
  notes,
});

const CHORDS: Record<string, string[]> = {
  Am: ['a3', 'c4', 'e4'],
  B: ['b3', 'd#4', 'f#4'],
  Bb: ['bb3', 'd4', 'f4'],
  A: ['a3', 'c#4', 'e4'],
  Ab: ['ab3', 'c4', 'eb4'],
  C: ['c4', 'e4', 'g4'],
  Cm: ['c4', 'eb4', 'g4'],
  D: ['d4', 'f#4', 'a4'],
  Db: ['db4', 'f4', 'ab4'],
  Dm: ['d4', 'f4', 'a4'],
  E: ['e3', 'g#3', 'b3'],
  Em: ['e3', 'g3', 'b3'],
  F: ['f3', 'a3', 'c4'],
  Fm: ['f3', 'ab3', 'c4'],
  G: ['g3', 'b3', 'd4'],
  Gm: ['g3', 'bb3', 'd4'],
};

/** Plays a bar's figure over each chord. In it, R, T and F are the root, third and fifth; L and M are low roots. */
function over(chords: string, figure: string): string {
  const bar = (name: string) => {
    const [R, T, F] = CHORDS[name];
    const notes: Record<string, string> = { R, T, F, L: R.replace(/\d/, '2'), M: R.replace(/\d/, '3') };
    return figure.replace(/[RTFLM]/g, (letter) => notes[letter]);
  };
  return chords.split(' ').map(bar).join(' | ');
}

const TITLE = 'Am F C G Am F Dm E';
const DRIFT = 'Dm Dm Bb C Dm Dm Gm A Bb C F Dm Gm Bb A A';
const RAID = 'Em Em C D Em Em Am B C D G Em Am C B B';
const SIEGE = 'Cm Cm Db Cm Cm Ab Fm G Ab Bb Cm Cm Ab Db G G';

export const MUSIC: Record<string, Uint8Array> = {
  title: composeMidi(96, [
    voice(
      BRASS,
      110,
      `a4:6 e5:6 d5:2 e5 | c5:8 a4:4 c5 | g5:6 e5 d5:2 c5 | d5:12 -:4
       a4:6 e5 a5:4 | g5:4 f5 e5 c5 | d5:6 f5 e5:2 d5 | b4:8 g#4:4 -`,
    ),
    voice(VIBRAPHONE, 76, over(TITLE, 'R:2 F T F R F T F')),
    voice(WARM_PAD, 68, over(TITLE, 'R+T+F:16')),
    voice(SYNTH_BASS, 92, over(TITLE, 'L:6 L L:4')),
  ]),
  drift: composeMidi(120, [
    voice(
      SQUARE,
      80,
      `d5:3 f5 a5:2 g5:4 f5:2 e5 | f5:3 d5 a4:6 -:4 | bb4:3 d5 f5:2 g5:4 f5:2 d5 | e5:6 c5:2 g5:4 -
       d5:3 f5 a5:2 c6:4 a5:2 g5 | a5:3 f5 d5:6 -:4 | g5:3 f5 d5:2 bb4:4 d5 | c#5:6 e5:2 a5:4 -
       bb5:6 a5:2 f5:8 | g5:6 e5:2 c5:8 | a5:4 g5:2 f5 c6:4 a5 | f5:12 -:4
       d5:2 g5 bb5:4 a5 g5 | f5:2 g5 f5:4 d5 f5 | e5:12 c#5:4 | a4:8 -`,
    ),
    voice(VIBRAPHONE, 68, over(DRIFT, '-:2 T F T -:2 R T F')),
    voice(SYNTH_BASS, 102, over(DRIFT, 'L:3 L M:2 L:4 L:2 M')),
    voice('drums', 80, 'kick:2 hat snare hat kick kick+hat snare hat'),
  ]),
  raid: composeMidi(138, [
    voice(
      SAW,
      80,
      `e5:2 e5 -:1 b4 e5:2 g5:4 f#5:2 e5 | b5:6 a5:2 g5 f#5 e5:4 | e5:2 e5 -:1 c5 e5:2 g5:4 a5:2 g5 | f#5:6 d5:2 a4:4 -
       e5:2 e5 -:1 b4 e5:2 g5:4 a5:2 b5 | d6:4 b5 g5 e5 | a5:3 g5 e5:2 c5:4 e5 | d#5:6 f#5:2 b5:4 -
       c6:6 b5 g5:4 | a5:6 f#5 d5:4 | b5:6 a5:2 g5:4 d5 | e5:12 -:4
       a4:2 c5 e5 a5 c6:4 b5:2 a5 | g5:4 e5 g5 a5 | b5:8 a5:4 f#5 | d#5:8 -`,
    ),
    voice(STRINGS, 70, over(RAID, 'R+T+F:3 R+T+F -:2 R+T+F:8')),
    voice(SYNTH_BASS, 104, over(RAID, 'L:2 L M L L M L M')),
    voice(
      'drums',
      86,
      'kick:2 hat snare hat:1 kick kick:2 hat snare open | kick hat snare hat kick kick snare snare:1 tom',
    ),
  ]),
  siege: composeMidi(152, [
    voice(
      BRASS,
      112,
      `c5:6 g4:2 c5 d5 eb5:4 | d5:2 c5 g5:8 -:4 | ab5:6 f5:2 db5:4 f5 | g5:12 -:4
       c5:6 g4:2 c5 eb5 g5:4 | c6:6 ab5:2 eb5:8 | f5:4 ab5 g5:2 f5 eb5:4 | d5:8 b4:4 -
       eb5:3 eb5 ab5:10 | f5:3 f5 bb5:10 | c6:4 bb5:2 g5 eb5:4 g5 | c5:12 -:4
       c6:6 bb5:2 ab5:8 | ab5:6 f5:2 db5:8 | d5:4 g5 b5 d6 | b5:8 -`,
    ),
    voice(SQUARE, 54, over(SIEGE, 'R:1 T F T R T F T R T F T R T F T')),
    voice(SYNTH_BASS, 110, over(SIEGE, 'L:2 L:1 L L:2 L:1 L L:2 L:1 L M:2 L')),
    voice('drums', 92, 'kick:2 kick+hat snare hat kick kick+hat snare tom:1 tom'),
  ]),
  cleared: composeMidi(150, [
    voice(BRASS, 120, 'g4:1 c5 e5 g5:3 e5:2 f5 a5 c6:12'),
    voice(STRINGS, 86, 'c4+e4+g4:8 c4+f4+a4:4 e4+g4+c5:12'),
  ]),
  victory: composeMidi(116, [
    voice(
      BRASS,
      120,
      `a4:3 a4:1 e5:8 d5:2 e5 | f#5:6 a5 f#5:4 | g5:6 b5 a5:2 g5 | g#5:8 b5
       a5:3 a5:1 c6:8 a5:4 | b5:6 d6 b5:4 | c#6:24 -:8`,
    ),
    voice(VIBRAPHONE, 80, over('A D G E F G A A', 'R:2 T F T R T F T')),
    voice(STRINGS, 76, over('A D G E F G A A', 'R+T+F:16')),
    voice(SYNTH_BASS, 94, over('A D G E F G A A', 'L:6 L M:4')),
  ]),
  defeat: composeMidi(84, [
    voice(VIBRAPHONE, 114, 'e5:2 c5 a4:4 d5:2 b4 g#4:4 a4:16'),
    voice(WARM_PAD, 86, 'f3+a3+c4:8 e3+g#3+b3 a2+e3+c4:16'),
  ]),
};
