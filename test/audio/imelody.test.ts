import { identify } from '../../runtime/audio/formats/identify.ts';
import { readIMelody } from '../../runtime/audio/formats/imelody.ts';
import { loadMixer } from '../../runtime/audio/index.ts';
import { assets } from '../support/assets.ts';
import { iMelody, pitchOf, TWO_NOTE_IMELODY } from '../support/sounds.ts';

const notesOf = (melody, ...headers) => readIMelody(iMelody(...headers, `MELODY:${melody}`)).notes;
const ms = (time) => Math.round(time / 1000);

test('an iMelody is heard', async () => {
  const clip = { ...identify(TWO_NOTE_IMELODY), bytes: TWO_NOTE_IMELODY };
  expect(clip).toMatchObject({ format: 'iMelody', duration: 1_000_000 });
  const play = { kind: 'play', at: 0, voice: 1, clip, from: 0, passes: 1, gain: 1 };
  const { left } = await (await loadMixer(assets, 48_000)).render([play], 0, 1000);
  const pitchAt = (frame) => Math.round(pitchOf(left.subarray(frame, frame + 4800), 48_000) / 10) * 10;
  expect([pitchAt(2400), pitchAt(30_000)]).toEqual([440, 880]);
});

test('an octave applies to one note, and the default has its A at 880 Hz', () => {
  expect(notesOf('*0a2a2*3#a2&b2*8a2c2').map(({ hertz }) => Math.round(hertz))).toEqual([
    55, 880, 466, 932, 14_080, 523,
  ]);
});

test('lengths follow the beat, and may be dotted, double-dotted or triplets', () => {
  const notes = notesOf('c0c2.c2:r1c2;c5', 'BEAT:60', 'STYLE:S1');
  expect(notes.map(({ start }) => ms(start))).toEqual([0, 4000, 5500, 9250, 9917]);
  expect(notes.map(({ length }) => ms(length))).toEqual([4000, 1500, 1750, 667, 125]);
});

test('the style sets the rest after each note', () => {
  expect([[], ['STYLE:S1'], ['STYLE:S2']].map((style) => ms(notesOf('c2', ...style)[0].length))).toEqual([
    476, 500, 250,
  ]);
});

test('volume changes last, also from one repeat to the next, and other commands are no notes', () => {
  const notes = notesOf('ledonc2V+backon(d2@3V-)vibeoffV15V+e2(f2@0)', 'VOLUME:V9');
  expect(notes.map(({ gain }) => Math.round(15 * gain * gain))).toEqual([9, 10, 9, 8, 15, 15]);
});

test.each([
  ['Unix line ends', (text) => text.replaceAll('\r', '')],
  ['old Macintosh line ends', (text) => text.replaceAll('\n', '')],
  ['a byte order mark and a blank line', (text) => `\ufeff\r\n${text}`],
  ['lower case', (text) => text.toLowerCase()],
  ['a folded line', (text) => text.replace('@2', '@\r\n 2')],
  ['a broken line', (text) => text.replace(')', ')\r\n')],
  ['spaces', (text) => text.replaceAll(':', ': ').replaceAll('\r', ' \r')],
  ['no closing line', (text) => text.replace('END:IMELODY', '')],
])('a file with %s plays the same', (_, change) => {
  const changed = Buffer.from(change(Buffer.from(TWO_NOTE_IMELODY).toString()));
  expect(readIMelody(changed)).toEqual(readIMelody(TWO_NOTE_IMELODY));
});

test('a file without a melody, or with too long a one, is refused', () => {
  expect([iMelody('BEAT:60'), iMelody('MELODY:(c2d2@999999999)')].map(readIMelody)).toEqual([null, null]);
});
