import { Sound } from '../../runtime/api/index.ts';
import { sample, TWO_NOTE_RING } from '../support/sounds.ts';
import { startSuite } from '../support/suite-context.ts';
import { thrown } from '../support/thrown.ts';

const { SOUND_PLAYING: PLAYING, SOUND_STOPPED: STOPPED, SOUND_UNINITIALIZED: UNINITIALIZED } = Sound;
const ring = () => new Sound(TWO_NOTE_RING, Sound.FORMAT_TONE);
const wav = () => new Sound(sample('pcm8.wav'), Sound.FORMAT_WAV);

let advance = null;
beforeEach(async () => {
  ({ advance } = await startSuite());
});

test('the listener is told of every change later, and not of loops', () => {
  const sound = new Sound(440, 100n);
  const events = [];
  sound.setSoundListener({ soundStateChanged: (_, event) => events.push(event) });
  sound.resume();
  sound.stop();
  sound.play(1);
  sound.play(3);
  expect(events).toEqual([]);
  advance(299);
  expect(events.splice(0)).toEqual([PLAYING, STOPPED, PLAYING]);
  advance(2);
  expect(events.splice(0)).toEqual([STOPPED]);
  sound.play(0);
  advance(5000);
  sound.init(TWO_NOTE_RING, Sound.FORMAT_TONE);
  sound.release();
  sound.release();
  sound.play(1);
  advance();
  expect(events).toEqual([PLAYING, STOPPED, UNINITIALIZED, STOPPED, UNINITIALIZED]);
});

test.each([
  ['a WAV from where it stopped', wav, 30],
  ['a tone from its beginning', ring, 960],
])('resume plays %s', (_, make, msLeft) => {
  const sound = make();
  sound.play(1);
  advance(50);
  sound.stop();
  sound.resume();
  advance(msLeft - 1);
  expect(sound.getState()).toBe(PLAYING);
  advance(2);
  expect(sound.getState()).toBe(STOPPED);
});

test('one sound too many stops the oldest of its format', () => {
  const sounds = [ring(), ring(), wav(), wav(), wav(), wav(), wav()];
  for (const sound of sounds) sound.play(0);
  expect(sounds.map((sound) => sound.getState())).toEqual([
    STOPPED,
    PLAYING,
    STOPPED,
    PLAYING,
    PLAYING,
    PLAYING,
    PLAYING,
  ]);
  expect([...Sound.getSupportedFormats()].map(Sound.getConcurrentSoundCount)).toEqual([1, 4]);
});

test('gain is clamped', () => {
  const sound = ring();
  const gains = [-1, 77, 300].map((gain) => {
    sound.setGain(gain);
    return sound.getGain();
  });
  expect(gains).toEqual([0, 77, 255]);
});

test.each([
  [-1, 10n, 'IllegalArgumentException'],
  [440, 0n, 'IllegalArgumentException'],
  [TWO_NOTE_RING, 2, 'IllegalArgumentException'],
  [Uint8Array.of(1, 2), Sound.FORMAT_TONE, 'IllegalArgumentException'],
  [null, Sound.FORMAT_WAV, 'NullPointerException'],
])('a bad init leaves the sound uninitialized (%#)', (first, second, exception) => {
  const sound = ring();
  expect(() => sound.init(first, second)).toThrow(thrown(exception));
  expect(sound.getState()).toBe(UNINITIALIZED);
});
