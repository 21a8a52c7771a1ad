import { Manager, Player } from '../../runtime/api/index.ts';
import { ascii, FLUTE_SONG, sample, TWO_TONES } from '../support/sounds.ts';
import { startSuite } from '../support/suite-context.ts';
import { thrown } from '../support/thrown.ts';

const { UNREALIZED, REALIZED, PREFETCHED, STARTED, CLOSED } = Player;

let suite = null;
beforeEach(async () => {
  suite = await startSuite({ files: { 'music/theme.mid': FLUTE_SONG } });
});

/** A player, of a second's sound unless told otherwise, and its events with media times in milliseconds. */
function watched(bytes = FLUTE_SONG) {
  const player = Manager.createPlayer(bytes, 'wrong/type');
  const events = [];
  player.addPlayerListener({
    playerUpdate: (_, event, data) => events.push(typeof data === 'bigint' ? `${event} ${data / 1000n}` : event),
  });
  return { player, events };
}

describe('the state machine', () => {
  const ways = { [REALIZED]: 'realize', [PREFETCHED]: 'prefetch', [STARTED]: 'start', [CLOSED]: 'close' };
  const NO = 'IllegalStateException';
  test.each([
    ['realize', [], [REALIZED, REALIZED, PREFETCHED, STARTED, NO]],
    ['prefetch', [], [PREFETCHED, PREFETCHED, PREFETCHED, STARTED, NO]],
    ['start', [], [STARTED, STARTED, STARTED, STARTED, NO]],
    ['stop', [], [UNREALIZED, REALIZED, PREFETCHED, PREFETCHED, NO]],
    ['deallocate', [], [UNREALIZED, REALIZED, REALIZED, REALIZED, NO]],
    ['close', [], [CLOSED, CLOSED, CLOSED, CLOSED, CLOSED]],
    ['setLoopCount', [2], [UNREALIZED, REALIZED, PREFETCHED, NO, NO]],
    ['setMediaTime', [0n], [NO, REALIZED, PREFETCHED, STARTED, NO]],
    ['getContentType', [], [NO, REALIZED, PREFETCHED, STARTED, NO]],
    ['getControl', ['VolumeControl'], [NO, REALIZED, PREFETCHED, STARTED, NO]],
    ['getControls', [], [NO, REALIZED, PREFETCHED, STARTED, NO]],
    ['getDuration', [], [UNREALIZED, REALIZED, PREFETCHED, STARTED, NO]],
    ['getMediaTime', [], [UNREALIZED, REALIZED, PREFETCHED, STARTED, NO]],
    ['addPlayerListener', [null], [UNREALIZED, REALIZED, PREFETCHED, STARTED, NO]],
    ['removePlayerListener', [null], [UNREALIZED, REALIZED, PREFETCHED, STARTED, NO]],
  ])('%s from each state', (method, args, expected) => {
    const results = [UNREALIZED, REALIZED, PREFETCHED, STARTED, CLOSED].map((state) => {
      const { player } = watched();
      player[ways[state]]?.();
      try {
        player[method](...args);
        return player.getState();
      } catch (error) {
        return error.name.split('.').at(-1);
      }
    });
    expect(results).toEqual(expected);
  });
});

test('listeners are called later, in order, and a second start is ignored', () => {
  const { player, events } = watched();
  player.start();
  player.start();
  expect(events).toEqual([]);
  suite.advance(250.5);
  player.deallocate();
  suite.advance(5000);
  player.start();
  suite.advance(749);
  expect(events).toEqual(['started 0', 'stopped 250', 'started 250']);
  suite.advance(2);
  player.start();
  player.close();
  suite.advance(2000);
  expect(events.slice(3)).toEqual(['endOfMedia 1000', 'started 0', 'closed']);
});

test('a loop count survives a stop, and applies again after the last pass', () => {
  const { player, events } = watched();
  player.setLoopCount(2);
  player.start();
  suite.advance(1500.5);
  player.stop();
  player.start();
  suite.advance(600);
  expect(events).toEqual([
    'started 0',
    'endOfMedia 1000',
    'started 0',
    'stopped 500',
    'started 500',
    'endOfMedia 1000',
  ]);
  player.start();
  suite.advance(1900);
  expect(player.getState()).toBe(STARTED);
  suite.advance(200);
  expect(player.getState()).toBe(PREFETCHED);
  for (const count of [0, -2]) expect(() => player.setLoopCount(count)).toThrow(thrown('IllegalArgumentException'));
});

test('an endless loop does not drift', () => {
  const { player } = watched();
  player.setLoopCount(-1);
  player.start();
  suite.advance(3_600_250);
  expect(player.getMediaTime()).toBe(250_000n);
});

test('a game that polls without letting events run sees the end', () => {
  const { player, events } = watched();
  player.setLoopCount(2);
  player.start();
  suite.clock.skipTo(9000);
  expect([player.getState(), player.getMediaTime()]).toEqual([PREFETCHED, 1_000_000n]);
  suite.advance();
  expect(events).toEqual(['started 0', 'endOfMedia 1000', 'started 0', 'endOfMedia 1000']);
});

test('a loop of one sample does not flood the event queue', () => {
  const { player, events } = watched(sample('pcm8.wav').subarray(0, 45));
  player.setLoopCount(-1);
  player.start();
  suite.advance(1000);
  expect(player.getState()).toBe(STARTED);
  expect(events.length).toBeLessThan(2000);
});

test('media time is set within the sound, and moves its end', () => {
  const { player } = watched();
  player.realize();
  expect([player.setMediaTime(-5n), player.setMediaTime(1n << 62n)]).toEqual([0n, 1_000_000n]);
  player.start();
  player.setMediaTime(900_000n);
  suite.advance(99);
  expect(player.getState()).toBe(STARTED);
  suite.advance(2);
  expect(player.getState()).toBe(PREFETCHED);
});

test('volume is clamped, kept under mute, and announced when it changes', () => {
  const { player, events } = watched();
  player.realize();
  const volume = player.getControl('javax.microedition.media.control.VolumeControl');
  expect(player.getControls()).toEqual([volume]);
  expect([volume.setLevel(250), volume.setLevel(-1), volume.setLevel(40)]).toEqual([100, 0, 40]);
  volume.setMute(true);
  volume.setMute(true);
  expect([volume.getLevel(), volume.isMuted()]).toEqual([40, true]);
  suite.advance();
  expect(events).toEqual(['volumeChanged', 'volumeChanged', 'volumeChanged']);
  expect([player.getControl('ToneControl'), player.getControl('VideoControl')]).toEqual([null, null]);
  expect(() => player.getControl(null)).toThrow(thrown('IllegalArgumentException'));
});

test('the tone device is empty until it is given a sequence', () => {
  const { player } = watched(Manager.TONE_DEVICE_LOCATOR);
  player.setLoopCount(-1);
  player.start();
  expect([player.getState(), player.getDuration(), player.getContentType()]).toEqual([
    PREFETCHED,
    0n,
    'audio/x-tone-seq',
  ]);
  const tones = player.getControl('ToneControl');
  expect(() => tones.setSequence(TWO_TONES)).toThrow(thrown('IllegalStateException'));
  player.deallocate();
  for (const bad of [null, FLUTE_SONG, Int8Array.of(-2, 1)]) {
    expect(() => tones.setSequence(bad)).toThrow(thrown('IllegalArgumentException'));
  }
  tones.setSequence(TWO_TONES);
  player.start();
  suite.advance(2500);
  expect([player.getState(), player.getDuration()]).toEqual([STARTED, 1_000_000n]);
});

test.each([
  ['audio/mpeg', sample('mpeg2.5.mp3'), 648_000n],
  ['audio/amr', sample('speech.amr'), 500_000n],
  ['application/x-smaf', Uint8Array.from(ascii('MMMD....')), Player.TIME_UNKNOWN],
])('%s, which plays as silence, still reaches its end', (type, bytes, duration) => {
  const { player, events } = watched(bytes);
  player.start();
  suite.advance(1100);
  expect([player.getContentType(), player.getDuration()]).toEqual([type, duration]);
  expect(events).toEqual(['started 0', expect.stringMatching('endOfMedia')]);
});

test('a sound counts against the heap until it is closed', () => {
  const { player } = watched(sample('pcm24.wav'));
  const live = () => suite.system.handles.keepOnly({ has: () => true });
  expect(live()).toBe(sample('pcm24.wav').length);
  player.close();
  expect(live()).toBe(0);
});

describe('Manager', () => {
  test("plays a file of the suite's by its locator", () => {
    expect(Manager.createPlayer('resource:/music/theme.mid').getDuration()).toBe(1_000_000n);
  });

  test.each([
    [null, 'IllegalArgumentException'],
    [Uint8Array.of(1, 2, 3), 'MediaException'],
    ['capture://audio', 'MediaException'],
    ['resource:/missing.mid', 'IOException'],
  ])('refuses the source %p', (source, exception) => {
    expect(() => Manager.createPlayer(source)).toThrow(thrown(exception));
  });

  test('has no network', () => {
    expect(() => Manager.createPlayer('http://example.invalid/a.wav')).toThrow(thrown('IOException'));
    expect(suite.trace).toEqual([{ kind: 'denied', address: 'http://example.invalid/a.wav' }]);
  });

  test.each([
    [-1, 1],
    [128, 1],
    [60, 0],
  ])('refuses note %i for %i ms', (note, duration) => {
    expect(() => Manager.playTone(note, duration, 100)).toThrow(thrown('IllegalArgumentException'));
  });

  test('lists what it can play', () => {
    expect(Manager.getSupportedContentTypes(null)).toEqual(expect.arrayContaining(['audio/midi', 'audio/x-wav']));
    expect(Manager.getSupportedContentTypes('device')).toEqual(['audio/x-tone-seq']);
    expect(Manager.getSupportedContentTypes('http')).toEqual([]);
    expect(Manager.getSupportedProtocols(null)).toEqual(['device', 'resource']);
    expect(Manager.getSupportedProtocols('Audio/MIDI')).toEqual(['resource']);
    expect(Manager.getSupportedProtocols('video/3gpp')).toEqual([]);
  });
});
