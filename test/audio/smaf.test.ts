import { identify } from '../../runtime/audio/formats/identify.ts';
import { cuesOf, songOf } from '../../runtime/audio/formats/smaf/arrangement.ts';
import { expandHuffman } from '../../runtime/audio/formats/smaf/huffman.ts';
import { readSmaf } from '../../runtime/audio/formats/smaf/smaf.ts';
import { decodeWave } from '../../runtime/audio/formats/smaf/wave-samples.ts';
import { loadMixer, needsSynthesizer } from '../../runtime/audio/index.ts';
import { MemoryAssets } from '../../runtime/kernel/assets.ts';
import { assets } from '../support/assets.ts';
import {
  audioTrack,
  HANDYPHONE_FLUTE,
  handyPhoneTrack,
  MOBILE_FLUTE,
  mobileTrack,
  SMAF_FILES,
  sineBytes,
  smafFile,
} from '../support/smaf.ts';
import { peakOf, pitchOf } from '../support/sounds.ts';

const RATE = 44_100;

/** The MIDI messages after the one that sets up the drum channel, each as its time in milliseconds and its bytes. */
const messagesOf = (...tracks) =>
  songOf(readSmaf(smafFile(...tracks)))
    .messages.slice(1)
    .map(({ time, bytes }) => [time / 1000, ...bytes]);
const keysOf = (...tracks) => messagesOf(...tracks).flatMap(([, status, key]) => (status >> 4 === 9 ? key : []));

async function render(mixer, bytes, steps, { from = 0, passes = 1 } = {}) {
  const play = { kind: 'play', at: 0, voice: 1, clip: { ...identify(bytes), bytes }, from, passes, gain: 1 };
  const sides = { left: [], right: [] };
  for (const [index, to] of steps.entries()) {
    const stereo = await mixer.render(index === 0 ? [{ kind: 'reset', at: 0 }, play] : [], steps[index - 1] ?? 0, to);
    for (const side of ['left', 'right']) sides[side] = sides[side].concat(Array.from(stereo[side]));
  }
  return (start, end, side = 'left') => sides[side].slice((start * RATE) / 1000, (end * RATE) / 1000);
}

const expectPitch = (samples, hertz) => expect(Math.abs(pitchOf(samples, RATE) / hertz - 1)).toBeLessThan(0.01);

describe('a score', () => {
  let mixer;
  beforeAll(async () => {
    mixer = await loadMixer(assets, RATE);
  });

  test.each(['handyPhone', 'mobile', 'compressed', 'streamWave'])('%s has its pitches and its length', async (name) => {
    expect(identify(SMAF_FILES[name])).toEqual({ format: 'smaf', duration: 1_000_000 });
    const part = await render(mixer, SMAF_FILES[name], [1200]);
    expectPitch(part(200, 300), 440);
    expectPitch(part(850, 950), 880);
    expect(peakOf(part(1130, 1200))).toBe(0);
  });

  test('plays only the version for the newest chip', () => {
    const [old, newer] = [handyPhoneTrack(0, [0, 0x1c, 10]), handyPhoneTrack(1, HANDYPHONE_FLUTE)];
    expect(keysOf(old)).toEqual([60]);
    expect(keysOf(old, newer)).toEqual([69, 81]);
    expect(keysOf(old, newer, mobileTrack([0, 0x90, 50, 100, 10]))).toEqual([50]);
  });

  test('that is cut short plays as far as it goes', () => {
    expect(identify(SMAF_FILES.handyPhone.slice(0, -7))).toEqual({ format: 'smaf', duration: 500_000 });
  });
});

describe('the HandyPhone form', () => {
  test('shifts octaves, which end on C', () => {
    expect(keysOf(handyPhoneTrack(1, [0, 0x01, 1, 0, 0, 0x32, 0x82, 0, 0x1c, 1, 0, 0, 0x32, 2, 0, 0x3c, 1]))).toEqual([
      37, 36, 108,
    ]);
  });

  test('has times of two bytes, and a time base each for waits and notes', () => {
    expect(messagesOf(handyPhoneTrack(1, [0x80, 0, 0x29, 0x81, 2], [0x10, 0x01]))).toEqual([
      [1280, 0x90, 69, 127],
      [1280 + 2 * 258, 0x80, 69, 0],
    ]);
  });

  test('lasts to the end of a closing wait, and skips the definition of a voice', () => {
    const track = handyPhoneTrack(1, [0, 0xff, 0xf0, 3, 0x43, 3, 0xf7, 0, 0x29, 5, 100, 0xff, 0]);
    expect([keysOf(track), readSmaf(smafFile(track)).duration]).toEqual([[69], 400_000]);
  });

  test('has short and long settings', () => {
    const settings = [[0x4e], [0x41], [0x58], [0x6c], [0x77, 90], [0x7a, 10], [0x74, 0x50]];
    const events = [...settings.flatMap((bytes) => [0, 0, ...bytes]), 0, 0x69, 1];
    expect(messagesOf(handyPhoneTrack(1, events)).slice(0, -2)).toEqual([
      [0, 0xb0, 11, 127],
      [0, 0xb0, 11, 0],
      [0, 0xe0, 0, 64],
      [0, 0xb0, 1, 96],
      [0, 0xb0, 7, 90],
      [0, 0xb0, 10, 10],
      [0, 0xe0, 0, 0x50],
    ]);
  });

  test("plays a drum channel's program as a key, as loudly as the channel says", () => {
    expect(messagesOf(handyPhoneTrack(2, [0, 0, 0x31, 0x80, 0, 0, 0x30, 38, 0, 0, 0x37, 64, 0, 0x25, 5]))).toEqual([
      [0, 0x99, 38, 64],
      [20, 0x89, 38, 0],
    ]);
  });
});

describe('the Mobile form', () => {
  test("keeps each channel's last velocity, and skips what is not for the synthesizer", () => {
    const skipped = [0, 0xf0, 2, 0x43, 0xf7, 0, 0xb0, 0, 0x7c, 0, 0xb0, 32, 1, 0, 0xff, 0, 0, 0xa0, 1, 2, 0, 0xd0, 1];
    const notes = [0, 0x80, 60, 1, 0, 0x90, 62, 99, 1, 0x81, 0, 0x80, 64, 1];
    expect(messagesOf(mobileTrack([...skipped, ...notes])).filter(([, status]) => status === 0x90)).toEqual([
      [0, 0x90, 60, 64],
      [0, 0x90, 62, 99],
      [512, 0x90, 64, 99],
    ]);
  });

  test('ends a note when the same key is struck again', () => {
    expect(messagesOf(mobileTrack([0, 0x90, 60, 99, 20, 10, 0x80, 60, 20]))).toEqual([
      [0, 0x90, 60, 99],
      [40, 0x80, 60, 0],
      [40, 0x90, 60, 99],
      [120, 0x80, 60, 0],
    ]);
  });

  test('has drums on the tenth channel, and on any in the drum bank', () => {
    const events = [0, 0x99, 35, 127, 1, 0, 0xb2, 0, 0x7d, 0, 0x92, 36, 127, 1, 0, 0xb9, 0, 0x7c, 0, 0x99, 60, 127, 1];
    expect(messagesOf(mobileTrack(events)).slice(0, 3)).toEqual([
      [0, 0x99, 35, 100],
      [0, 0x99, 36, 100],
      [0, 0x90, 60, 127],
    ]);
  });

  test('can play a tune on all sixteen channels', async () => {
    const quiet = Array.from({ length: 15 }, (_, n) => [0, 0xb0 + n, 0, 0x7c, 0, 0x90 + n, 60, 0, 1]).flat();
    const file = smafFile(mobileTrack([...quiet, 0, 0xcf, 73, 0, 0x9f, 69, 100, 100]));
    expectPitch((await render(await loadMixer(assets, RATE), file, [300]))(200, 300), 440);
  });

  test('numbers stream waves by the keys on both sides of the drum kit, and sounds four at once', () => {
    const wave = (rate) => [0x01, 0, rate, 1, 2, 3];
    const events = [0, 12, 92, 92, 92].flatMap((key) => [1, 0x99, key, 127, 5]);
    const cues = cuesOf(readSmaf(smafFile(mobileTrack(events, { waves: { 1: wave(1), 13: wave(13), 14: wave(14) } }))));
    expect(cues.map(({ rate, start, end }) => [rate, start / 1000, end / 1000])).toEqual([
      [1, 4, 20],
      [13, 8, 28],
      [14, 12, 32],
      [14, 16, 36],
      [14, 20, 40],
    ]);
  });

  test('is the same when compressed', () => {
    expect(messagesOf(mobileTrack(MOBILE_FLUTE, { isCompressed: true }))).toEqual(
      messagesOf(mobileTrack(MOBILE_FLUTE)),
    );
    // The tree is 1, 0 'A', 0 'B', and the codes are 0, 1, 1.
    expect([...expandHuffman(Uint8Array.of(0, 0, 0, 3, 0x90, 0x48, 0x4c))]).toEqual([65, 66, 66]);
  });

  test('bounds a false expanded length, and refuses an endless tree', () => {
    expect(expandHuffman(Uint8Array.of(255, 255, 255, 255, 0, 0))).toHaveLength(48);
    expect(expandHuffman(new Uint8Array(10_000).fill(255))).toHaveLength(0);
  });

  test.each([false, true])('is refused if its sequence is too long (compressed: %s)', (isCompressed) => {
    const notes = Array(62_500).fill([0, 0x80, 60, 1]).flat();
    expect(identify(smafFile(mobileTrack(notes, { isCompressed }))).format).toBe('otherSmaf');
  });
});

describe('an audio track', () => {
  const withoutBank = () => loadMixer(new MemoryAssets(), RATE);
  /** A wait of 100 ms, and then 200 ms of the wave, fully to the left. */
  const SINE = smafFile(audioTrack([0x01, 0x10], sineBytes(440), [0, 0, 0x3a, 0, 25, 1, 50]));

  test('is ignored after the fourth', () => {
    const track = audioTrack([0x11, 0], [0x77], [0, 1, 25]);
    expect(readSmaf(smafFile(...Array(5).fill(track))).events.filter(({ sound }) => sound)).toHaveLength(4);
  });

  test('needs no sound bank', async () => {
    expect([SMAF_FILES.adpcm, SMAF_FILES.streamWave].map((file) => needsSynthesizer(identify(file)))).toEqual([
      false,
      true,
    ]);
    expectPitch((await render(await withoutBank(), SMAF_FILES.adpcm, [100]))(60, 100), 2000);
  });

  test('plays its wave when, where and for as long as it says, in each pass', async () => {
    const part = await render(await withoutBank(), SINE, [700], { passes: 2 });
    for (const start of [0, 300]) {
      expect(peakOf(part(start + 1, start + 100))).toBe(0);
      expectPitch(part(start + 100, start + 300), 440);
    }
    expect(peakOf(part(590, 600))).toBeCloseTo((0.7 * 100) / 128, 1);
    expect([peakOf(part(600, 700)), peakOf(part(0, 700, 'right'))]).toEqual([0, 0]);
  });

  test("does not depend on the host's steps, and starts from a media time", async () => {
    const mixer = await withoutBank();
    const whole = await render(mixer, SINE, [600], { passes: null });
    expect((await render(mixer, SINE, [7, 130, 301, 600], { passes: null }))(0, 600)).toEqual(whole(0, 600));
    expect((await render(mixer, SINE, [100], { from: 200_000 }))(0, 100)).toEqual(whole(200, 300));
  });

  test.each([
    // FFmpeg's adpcm_yamaha decoder gives these values.
    ['adpcm', 1, [0x77, 0x8f, 0x30], [[238, 808, -558, -776, -580, 653]]],
    ['adpcm', 2, [0xf7], [[238], [-238]]],
    ['signed8', 1, [0x80, 0x40], [[-32_768, 16_384]]],
    ['unsigned8', 2, [0x80, 0x40], [[0], [-16_384]]],
    ['signed16', 1, [0xff, 0xfe, 1], [[-2]]],
    ['unsigned16', 1, [0x80, 0x01], [[1]]],
  ])('decodes %s in %i channels', (encoding, channels, bytes, expected) => {
    const decoded = decodeWave({ encoding, channels, data: Uint8Array.from(bytes) });
    expect(decoded.map((samples) => Array.from(samples, (value) => value * 32_768))).toEqual(expected);
  });
});
