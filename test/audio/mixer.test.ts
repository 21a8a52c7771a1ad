import { Manager, Sound } from '../../runtime/api/index.ts';
import { loadMixer } from '../../runtime/audio/index.ts';
import { assets } from '../support/assets.ts';
import {
  END_OF_TRACK,
  FLUTE_SONG,
  midiFile,
  peakOf,
  pitchOf,
  sample,
  TWO_NOTE_RING,
  TWO_TONES,
} from '../support/sounds.ts';
import { startSuite } from '../support/suite-context.ts';

const RATE = 44_100;

/** Starts a suite, and returns a function that advances time and renders its audio, as a host does. */
async function listen(mixerAssets = assets) {
  const { system, advance } = await startSuite();
  const mixer = await loadMixer(mixerAssets, RATE);
  system.sound.takeCommands();
  let now = 0;
  const skip = (ms) => {
    now += ms;
    advance(now - system.clock.now);
  };
  const hear = async (ms) => {
    skip(ms);
    const stereo = await mixer.render(system.sound.takeCommands(), now - ms, now);
    const part = (from = 0, to = ms, side = 'left') => stereo[side].subarray((from * RATE) / 1000, (to * RATE) / 1000);
    return {
      ...stereo,
      peak: (...span) => peakOf(part(...span)),
      pitch: (...span) => pitchOf(part(...span), RATE),
      length: (stereo.left.findLastIndex((value) => Math.abs(value) > 0.001) * 1000) / RATE,
    };
  };
  return { hear, skip, mixer, system };
}

function play(bytes, loops = 1) {
  const player = Manager.createPlayer(bytes);
  player.setLoopCount(loops);
  player.start();
  return player;
}

/** Within a sixth of a semitone. */
const expectPitch = (actual, hertz) => expect(Math.abs(actual / hertz - 1)).toBeLessThan(0.01);
const expectLength = (actual, ms) => expect(Math.abs(actual - ms)).toBeLessThan(2);

test.each([
  [45, 110],
  [69, 440],
  [96, 2093],
])('note %i sounds at %i Hz for as long as was asked', async (note, hertz) => {
  const { hear, mixer } = await listen();
  Manager.playTone(note, 300, 100);
  const sound = await hear(400);
  expectPitch(sound.pitch(10, 290), hertz);
  expectLength(sound.length, 300);
  expect(mixer.isIdle).toBe(true);
});

test('a sound starts at the moment of the call, within a span', async () => {
  const { hear, system } = await listen();
  system.clock.skipTo(150);
  Manager.playTone(69, 100, 100);
  const sound = await hear(200);
  expect(sound.peak(0, 150)).toBe(0);
  expect(sound.peak(150, 155)).toBeGreaterThan(0.2);
});

describe.each([
  ['a tone sequence', TWO_TONES, 0],
  ['MIDI', FLUTE_SONG, 120],
])('%s', (_, bytes, tail) => {
  test('plays its notes in time, as many times as it loops', async () => {
    const { hear } = await listen();
    play(bytes, 2);
    const sound = await hear(2500);
    for (const [index, hertz] of [440, 880, 440, 880].entries()) {
      expectPitch(sound.pitch(index * 500 + 300, index * 500 + 480), hertz);
    }
    expect(sound.length).toBeGreaterThan(1998);
    expect(sound.length).toBeLessThan(2002 + tail);
  });

  test('falls silent when stopped, and goes on from there', async () => {
    const { hear } = await listen();
    const player = play(bytes);
    await hear(600);
    player.stop();
    expect((await hear(300)).peak(5 + tail)).toBe(0);
    player.start();
    expectPitch((await hear(300)).pitch(100), 880);
  });

  test('keeps time across a span that the host leaves out', async () => {
    const { hear, skip } = await listen();
    play(bytes, -1);
    await hear(100);
    skip(60_500);
    expectPitch((await hear(300)).pitch(100), 880);
  });

  test('gives the same samples however the host divides time', async () => {
    const record = async (steps) => {
      const { hear } = await listen();
      play(bytes, -1);
      const parts = [];
      for (const ms of steps) parts.push((await hear(ms)).left);
      return Buffer.concat(parts.map((part) => new Uint8Array(part.buffer)));
    };
    expect((await record(new Array(70).fill(17))).equals(await record([1190]))).toBe(true);
  });
});

test('a song is not affected by the one before it', async () => {
  const { hear } = await listen();
  play(midiFile([[0, 0xb0, 7, 0, 0, 0xe0, 127, 127, 0, 0x90, 60, 100, 10, ...END_OF_TRACK]]));
  await hear(300);
  play(FLUTE_SONG);
  expectPitch((await hear(480)).pitch(300), 440);
});

test('every General MIDI instrument and drum makes a sound', async () => {
  const { hear } = await listen();
  const instruments = Array.from({ length: 128 }, (_, program) => [0, 0xc0, program, 0, 0x90, 60, 127]);
  const drums = Array.from({ length: 47 }, (_, drum) => [0, 0x99, 35 + drum, 127]);
  const silent = [];
  for (const events of [...instruments, ...drums]) {
    play(midiFile([[...events, 30, ...END_OF_TRACK]]));
    if ((await hear(280)).peak() < 0.001) silent.push(events);
  }
  expect(silent).toEqual([]);
});

test('the bank is read only for MIDI', async () => {
  const read = jest.fn(assets.read);
  const { hear } = await listen({ read });
  play(TWO_TONES);
  await hear(10);
  expect(read).not.toHaveBeenCalled();
  play(FLUTE_SONG);
  play(FLUTE_SONG);
  await hear(10);
  expect(read).toHaveBeenCalledTimes(1);
});

test.each(['pcm8', 'pcm24', 'mu-law', 'adpcm'])('a %s WAV keeps its pitch and length at any rate', async (name) => {
  const { hear } = await listen();
  play(sample(`${name}.wav`), 3);
  const sound = await hear(300);
  expectLength(sound.length, 240);
  expect(sound.left).toEqual(sound.right);
  expect(sound.peak()).toBeGreaterThan(0.3);
  expectPitch(sound.pitch(90, 150), 440);
});

test('a stereo WAV keeps its sides apart', async () => {
  const { hear } = await listen();
  play(sample('pcm16-stereo.wav'));
  const sound = await hear(80);
  expectPitch(sound.pitch(5, 75, 'left'), 440);
  expectPitch(sound.pitch(5, 75, 'right'), 660);
});

test("Nokia's beeps and ringing tones", async () => {
  const { hear } = await listen();
  new Sound(1000, 100n).play(2);
  const beep = await hear(300);
  expectPitch(beep.pitch(5, 95), 1000);
  expectLength(beep.length, 200);
  new Sound(TWO_NOTE_RING, Sound.FORMAT_TONE).play(1);
  const ring = await hear(1000);
  expectPitch(ring.pitch(100, 400), 880);
  expectPitch(ring.pitch(600, 900), 440);
  expectLength(ring.length, 960);
});

test('volume and mute belong to one player, and players add up', async () => {
  const { hear } = await listen();
  const volume = play(TWO_TONES).getControl('VolumeControl');
  const full = (await hear(100)).peak();
  volume.setLevel(50);
  expect((await hear(100)).peak(10) / full).toBeCloseTo(0.5, 1);
  Manager.playTone(60, 200, 100);
  expect((await hear(100)).peak(10) / full).toBeCloseTo(1.5, 1);
  volume.setMute(true);
  expect((await hear(100)).peak(10) / full).toBeCloseTo(1, 1);
});

test('many players together stay within full scale', async () => {
  const { hear } = await listen();
  for (let count = 0; count < 50; count++) play(TWO_TONES);
  expect((await hear(50)).peak()).toBe(1);
});

test('with WebAssembly turned off, the formats that need it are silent and the others play', async () => {
  const { hear } = await listen();
  const original = globalThis.WebAssembly;
  delete globalThis.WebAssembly;
  try {
    for (const bytes of [sample('mpeg1.mp3'), sample('speech.amr'), FLUTE_SONG]) play(bytes);
    expect((await hear(400)).peak()).toBe(0);
    Manager.playTone(69, 100, 100);
    expect((await hear(100)).peak()).toBeGreaterThan(0);
  } finally {
    globalThis.WebAssembly = original;
  }
});

describe.each(['mpeg1.mp3', 'mpeg2.5.mp3', 'speech.amr'])('%s', (name) => {
  test('is heard at its pitch', async () => {
    const { hear } = await listen();
    play(sample(name));
    const sound = await hear(400);
    expect(sound.peak(250, 400)).toBeGreaterThan(0.2);
    expectPitch(sound.pitch(250, 400), 440);
  });

  test('is heard as far as it goes when cut short', async () => {
    const { hear } = await listen();
    const whole = sample(name);
    play(whole.subarray(0, Math.floor(whole.length * 0.7)));
    const { length } = await hear(800);
    expect(length).toBeGreaterThan(250);
    expect(length).toBeLessThan(510);
  });
});

describe('a host that starts listening late', () => {
  test('joins the music where it has got to', async () => {
    const { system, advance } = await startSuite();
    play(TWO_TONES, -1);
    advance(5700);
    const { left } = await (await loadMixer(assets, RATE)).render(system.sound.takeCommands(), 5600, 5700);
    expectPitch(pitchOf(left, RATE), 880);
  });

  test('gets what is playing, and not all that has happened', async () => {
    const { system } = await listen();
    const volume = play(TWO_TONES).getControl('VolumeControl');
    for (let change = 0; change <= 5025; change++) volume.setLevel(change % 100);
    expect(system.sound.takeCommands()).toMatchObject([{ kind: 'reset' }, { kind: 'play', gain: 0.25 }]);
    expect(system.sound.takeCommands()).toEqual([]);
  });
});
