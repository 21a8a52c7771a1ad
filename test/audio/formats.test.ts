import fc from 'fast-check';
import { identify } from '../../runtime/audio/formats/identify.ts';
import { readMidi } from '../../runtime/audio/formats/midi.ts';
import { readRingTone } from '../../runtime/audio/formats/ring-tone.ts';
import { readToneSequence } from '../../runtime/audio/formats/tone-sequence.ts';
import { readWav } from '../../runtime/audio/formats/wav.ts';
import { decodeWav } from '../../runtime/audio/formats/wav-samples.ts';
import {
  ascii,
  END_OF_TRACK,
  FLUTE_SONG,
  FLUTE_TRACK,
  midiFile,
  ringTone,
  sample,
  TWO_NOTE_RING,
  TWO_TONES,
} from '../support/sounds.ts';

const tune = (melody) =>
  melody.notes.map((note) => [note.start / 1000, note.length / 1000, note.hertz].map(Math.round));

describe('WAV', () => {
  test.each(['pcm8', 'pcm16-stereo', 'pcm24', 'float', 'a-law', 'mu-law', 'adpcm', 'adpcm-stereo'])(
    '%s decodes as SoX decodes it',
    (name) => {
      const expected = new Int16Array(sample(`${name}.bin`).buffer);
      const channels = decodeWav(readWav(sample(`${name}.wav`)));
      const errors = channels.flatMap((samples, channel) =>
        Array.from(samples, (value, frame) => Math.abs(value * 32768 - expected[frame * channels.length + channel])),
      );
      expect(Math.max(...errors)).toBeLessThanOrEqual(name === 'pcm24' || name === 'float' ? 1 : 0);
      expect(channels).toHaveLength(name.endsWith('stereo') ? 2 : 1);
      expect(identify(sample(`${name}.wav`)).duration / 1000).toBeCloseTo(80, 1);
    },
  );

  test('a file that is cut short lasts as long as what is left', () => {
    expect(identify(sample('pcm16-stereo.wav').subarray(0, 44 + 4 * 400 + 1)).duration).toBe(50_000);
  });

  test('an encoding that we lack still has its length', () => {
    expect(identify(sample('gsm.wav'))).toEqual({ format: 'wav', duration: 80_000 });
    expect(decodeWav(readWav(sample('gsm.wav')))).toBeNull();
  });
});

describe('MIDI', () => {
  test('running status is expanded', () => {
    expect(readMidi(FLUTE_SONG).messages.slice(1, 4)).toEqual([
      { time: 0, bytes: [0x90, 69, 100] },
      { time: 500_000, bytes: [0x90, 69, 0] },
      { time: 500_000, bytes: [0x90, 81, 100] },
    ]);
  });

  test.each([
    [
      'a tempo in another track',
      midiFile([[100, 0xff, 0x51, 3, 0x0f, 0x42, 0x40, 0, ...END_OF_TRACK], FLUTE_TRACK]),
      1500,
    ],
    ['tracks that play in turn', midiFile([FLUTE_TRACK, FLUTE_TRACK], { format: 2 }), 2000],
    ['ticks in frames of film', midiFile([FLUTE_TRACK], { division: 0xe728 }), 200],
    ['running status across a meta event', midiFile([[0, 0x90, 69, 100, 0, 0xff, 1, 1, 65, 0x81, 0x48, 69, 0]]), 1000],
    ['a track that is cut short', FLUTE_SONG.subarray(0, -6), 500],
    [
      'a RIFF wrapper',
      Uint8Array.of(...ascii('RIFF\0\0\0\0RMIDdata'), FLUTE_SONG.length, 0, 0, 0, ...FLUTE_SONG),
      1000,
    ],
  ])('the length follows %s', (_, bytes, ms) => {
    expect(identify(bytes)).toEqual({ format: 'midi', duration: ms * 1000 });
  });
});

describe('tone sequences', () => {
  const read = (...values) => readToneSequence(Uint8Array.from(values));

  test('tempo, resolution, blocks, rests, repeats and volume', () => {
    const melody = read(-2, 1, -3, 15, -4, 8, -5, 3, 69, 2, -1, 1, -6, 3, -7, 3, -8, 50, -9, 3, 57, 1, -7, 3);
    expect(tune(melody)).toEqual([
      [0, 1000, 440],
      [1500, 1500, 220],
      [3000, 1000, 440],
    ]);
    expect(melody.notes.map((note) => note.gain)).toEqual([1, 0.5, 0.5]);
    expect(melody.duration).toBe(4_500_000);
  });

  test.each([
    ['no events', [-2, 1]],
    ['another version', [-2, 2, 60, 8]],
    ['too slow a tempo', [-2, 1, -3, 4, 60, 8]],
    ['a note of no length', [-2, 1, 60, 0]],
    ['half an event', [-2, 1, 60, 8, 60]],
    ['a block that is not defined', [-2, 1, -7, 0]],
    ['a block that plays itself', [-2, 1, -5, 0, -7, 0, -6, 0, -7, 0]],
    ['a block that ends under another number', [-2, 1, -5, 0, 60, 8, -6, 1, -7, 0]],
    ['too loud a volume', [-2, 1, -8, 101, 60, 8]],
  ])('%s is refused', (_, values) => expect(read(...values)).toBeNull());

  test('blocks that double each other are refused before they are all played', () => {
    const doublings = Array.from({ length: 100 }, (_, n) => [-5, n + 1, -7, n, -7, n, -6, n + 1]).flat();
    expect(read(-2, 1, -5, 0, 60, 8, -6, 0, ...doublings, -7, 100)).toBeNull();
  });
});

describe('ringing tones', () => {
  test('tempo, style and scale', () => {
    expect(tune(readRingTone(TWO_NOTE_RING))).toEqual([
      [0, 480, 880],
      [480, 480, 440],
    ]);
  });

  test('a title is skipped', () => {
    const melody = readRingTone(Buffer.from('024A3A51D195CDD004001B20550590610560558550548540820849900000', 'hex'));
    expect(tune(melody).slice(0, 3)).toEqual([
      [0, 338, 659],
      [375, 338, 698],
      [750, 338, 784],
    ]);
  });

  test('a pattern repeats, and can be played again by name', () => {
    const dottedQuaverAndRest = '100 01100 011 10 001 0001 011 01 001 0000 100 00';
    const melody = readRingTone(ringTone(`000 01 0001 00000100 ${dottedQuaverAndRest}`, '000 01 0000 00000000'));
    expect(tune(melody)).toEqual([
      [0, 225, 523],
      [600, 225, 523],
      [1200, 225, 523],
    ]);
  });
});

describe('formats that have a duration but play as silence', () => {
  const id3 = [...ascii('ID3'), 3, 0, 0, 0, 0, 1, 0, ...new Array(128).fill(0xff)];

  test.each([
    ['mp3', sample('mpeg1.mp3'), (21 * 1152) / 44.1],
    ['mp3', sample('mpeg2.5.mp3'), (9 * 576) / 8],
    ['mp3', Uint8Array.of(...id3, 0, 0, ...sample('mpeg2.5.mp3'), ...ascii('TAG'.padEnd(128))), (9 * 576) / 8],
    ['amr', sample('speech.amr'), 500],
  ])('%s lasts as long as its frames (%#)', (format, bytes, ms) => {
    expect(identify(bytes)).toEqual({ format, duration: Math.round(ms * 1000) });
  });
});

test('other files are not taken for sound', () => {
  const others = [
    [],
    ascii('\x89PNG\r\n'),
    [0xff, 0xfb, 0x90, 0, ...new Array(2000).fill(7)],
    ascii('RIFF\0\0\0\0WAVE'),
  ];
  expect(others.map((bytes) => identify(Uint8Array.from(bytes)))).toEqual([null, null, null, null]);
});

test('a damaged file is refused or has a sensible length, and never throws', () => {
  const files = ['adpcm-stereo.wav', 'pcm24.wav', 'a-law.wav', 'float.wav', 'mpeg2.5.mp3', 'speech.amr'].map(sample);
  const file = fc.constantFrom(FLUTE_SONG, TWO_TONES, TWO_NOTE_RING, ...files);
  const damage = fc.array(fc.tuple(fc.nat(63), fc.oneof(fc.nat(3), fc.nat(255))), { maxLength: 4 });
  const survives = (original, changes, cut) => {
    const bytes = Uint8Array.from(original).subarray(0, cut ?? undefined);
    for (const [at, value] of changes) bytes[at] = value;
    const { format, duration = 0 } = identify(bytes) ?? {};
    const samples = format === 'wav' ? (decodeWav(readWav(bytes)) ?? []) : [];
    return Number.isInteger(duration) && duration >= 0 && samples.every((channel) => peakIsInRange(channel));
  };
  const peakIsInRange = (channel) => channel.every((value) => Math.abs(value) <= 1);
  fc.assert(fc.property(file, damage, fc.option(fc.nat(700), { freq: 2 }), survives), { numRuns: 5000 });
});
