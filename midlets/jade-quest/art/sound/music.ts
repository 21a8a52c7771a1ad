/** The tunes, all on the five-note scale, as Standard MIDI Files. */
import { composeMidi } from '../../../studio/midi.ts';

const NAMES = ['c', 'c#', 'd', 'eb', 'e', 'f', 'f#', 'g', 'ab', 'a', 'bb', 'b'];
const [STRINGS, BASS, FLUTE, SHAKUHACHI, VIBRAPHONE, ZITHER, FIDDLE, TAIKO, WOODBLOCK] = [
  48, 32, 73, 77, 11, 107, 110, 116, 115,
];
/** Semitones above the keynote, for the digits of Chinese numbered notation. */
const DEGREES: Record<string, number> = { 1: 0, 2: 2, 3: 4, 5: 7, 6: 9 };

/**
 * @property notes Each symbol lasts an eighth note. A digit is a note, with `'` an octave up and `,` an octave down;
 * `-` holds it and `.` is a rest. A part that is shorter than the tune repeats.
 */
type Part = [instrument: number, octave: number, volume: number, notes: string];

interface Tune {
  beatsPerMinute: number;
  keynote: number;
  parts: Part[];
}

const THEME = `6,-1-2-3- 5---3-2- 3---216,- 1------- 2-3-5-6- 1'---6-5- 3-5-2-1- 6,-------
  6---561'- 6-5-3--- 5---356- 5-3-2--- 3-5-6-1'- 2'---1'-6- 5-3-235- 6-------`;
const ripple = (...chords: string[]): string => chords.map((chord) => CHORDS[chord]).join('');
const CHORDS: Record<string, string> = {
  1: `1,5,1235 31`,
  2: `2,6,2356 32`,
  3: `3,6,1363 16,`,
  5: `5,,2,5,125 25,`,
  6: `6,,3,6,136 31`,
};
const roots = (bars: string, figure: string): string => [...bars].map((root) => figure.replaceAll('x', root)).join('');

export const TUNES: Record<string, Tune> = {
  title: {
    beatsPerMinute: 84,
    keynote: 65,
    parts: [
      [FLUTE, 1, 111, THEME],
      [ZITHER, 0, 82, ripple(...'6561213663521256')],
      [STRINGS, -2, 66, roots('6561213663521256', 'x-------')],
    ],
  },
  village: {
    beatsPerMinute: 100,
    keynote: 67,
    parts: [
      [
        FLUTE,
        0,
        108,
        `3-356-5- 3-231--- 2-235-3- 2-16,5,--- 6,-123-5- 6-532--- 3-216,-2- 1------. 5-561'-6- 5-653--- 6-61'2'-1'- 6-535--- 3-561'-6- 5-352--- 3-532-16, 1------.`,
      ],
      [ZITHER, 0, 77, ripple(...'1125626113651251')],
      [BASS, -2, 92, roots('1125626113651251', 'x--.x-5,.')],
      [WOODBLOCK, 0, 45, `1...5.5.`],
    ],
  },
  wilds: {
    beatsPerMinute: 126,
    keynote: 65,
    parts: [
      [
        FLUTE,
        0,
        116,
        `6-.65-3- 6---..35 6-1'-2'1'6- 5---..32 3-.56-3- 2-321-6,- 2-3-5325 6-----.. 1'-.1'2'-3'- 2'-1'-6--- 5-.56-1'- 6-5-3--- 2-.35-6- 1'-651'-2'- 3'-2'-1'-5- 6-----..`,
      ],
      [ZITHER, 0, 74, ripple(...'6665325616532156')],
      [BASS, -2, 111, roots('6665325616532156', 'x-.xx-x.')],
      [TAIKO, -1, 77, `1..1..5.`],
    ],
  },
  ridge: {
    beatsPerMinute: 112,
    keynote: 60,
    parts: [
      [
        FIDDLE,
        0,
        103,
        `2--35-6- 2'---1'-6- 5--61'-6- 5-3-2--- 6,--12-3- 5---6-5- 3-2-1-6,- 2------. 6-1'-2'--3' 2'-1'-6--- 1'-6-5--6 5-3-5--- 6--53-5- 2--31-6,- 1-2-3-1- 2------.`,
      ],
      [ZITHER, 0, 77, ripple(...'2252656226156212')],
      [BASS, -2, 106, roots('2252656226156212', 'x--x--x-')],
      [TAIKO, -1, 74, `1...1.55 1..1..5.`],
    ],
  },
  cave: {
    beatsPerMinute: 72,
    keynote: 63,
    parts: [
      [
        SHAKUHACHI,
        0,
        92,
        `6,-----12 3-----.. ..5-3-2- 6,-----.. 3---5-6- 2-----.. ..1-2-5,- 6,-----.. ........ ..6-5-3- 2---3--- ........`,
      ],
      [VIBRAPHONE, 1, 61, `6..3.... ..2...3. 6,...1... ...5..3.`],
      [STRINGS, -2, 77, `6,--------------- 2-------6,-------`],
    ],
  },
  boss: {
    beatsPerMinute: 156,
    keynote: 67,
    parts: [
      [
        FIDDLE,
        0,
        121,
        `6,-6,13-21 6,-6,12-16, 3-356-53 2-213--- 6-651'-65 6-653-23 5-532-15, 6,-----.. 6---1'--- 2'--1'6-5- 6---3--- 5--32-1- 2-235-56 1'-1'2'3'--- 2'1'656532 6,-6,-6,-..`,
      ],
      [ZITHER, 0, 79, ripple(...'6632665662652156')],
      [BASS, -2, 127, roots('6632665662652156', 'xx.xx.xx')],
      [TAIKO, -1, 119, `1.551.5. 1.551555`],
    ],
  },
};

export function midi({ beatsPerMinute, keynote, parts }: Tune): Uint8Array {
  const voices = parts.map(([instrument, octave, velocity, notes]) => {
    const words = [...notes.replace(/\s/g, '').matchAll(/([\d.])('*)(,*)(-*)/g)].map(([, degree, ups, downs, held]) => {
      const pitch = keynote + DEGREES[degree] + 12 * (octave + ups.length - downs.length);
      return `${degree === '.' ? '-' : NAMES[pitch % 12] + (Math.floor(pitch / 12) - 1)}:${2 + 2 * held.length}`;
    });
    return { instrument, velocity, notes: words.join(' ') };
  });
  return composeMidi(beatsPerMinute, voices);
}
