import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'fflate';
import * as v from 'valibot';
import { MemoryStorage, Replay, RewindHistory } from '../../runtime/index.ts';
import { readFile, writeFile } from '../../runtime/kernel/jamjar-file.ts';
import { readRecording, writeRecording } from '../../runtime/recording/recording-file.ts';
import { assets } from '../support/assets.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

const jarOf = (name) => [
  { name: 'suite.jar', bytes: readFileSync(join(fixtureNamed(`suites/${name}`).dir, 'suite.jar')) },
];

async function open(name, options) {
  const handset = await handsetWith(fixtureNamed(`suites/${name}`), options);
  const lines = [];
  handset.subscribe(({ kind, text }) => kind === 'output' && lines.push(text.trim()));
  return { handset, lines, id: handset.suites[0].id };
}

async function nextCount(storage) {
  const { handset, lines, id } = await open('launch-counter', { storage });
  await handset.launch(id);
  await handset.advance(1000);
  return lines.join('');
}

describe('a restore', () => {
  async function countAndGoBack() {
    const storage = new MemoryStorage();
    const { handset, id } = await open('launch-counter', { storage });
    await handset.launch(id, { attributes: new Map([['Counts', '100']]) });
    await handset.advance(120);
    const snapshot = handset.snapshot();
    await handset.advance(350);
    await handset.restore(snapshot);
    return { storage, handset, id, snapshot };
  }

  test('takes the saves back, and the suite goes on saving', async () => {
    const { storage, handset } = await countAndGoBack();
    await handset.advance(50);
    expect(await nextCount(storage)).toBe('count 5');
  });

  test('keeps the newer saves, and the user can return to them', async () => {
    const { storage, handset, id } = await countAndGoBack();
    const [newer, ...others] = await handset.saves.listKept(id);
    expect(others).toEqual([]);
    await handset.saves.returnTo(id, newer.id);
    expect(handset.running).toBeNull();
    expect(await nextCount(storage)).toBe('count 11');
  });

  test('keeps nothing when the saves have not changed, and the same saves only once', async () => {
    const { handset, id, snapshot } = await countAndGoBack();
    await handset.restore(snapshot);
    await handset.advance(350);
    await handset.restore(snapshot);
    expect(await handset.saves.listKept(id)).toHaveLength(1);
  });

  test('changes nothing if storage refuses it', async () => {
    const { storage, handset, snapshot } = await countAndGoBack();
    await handset.advance(200);
    const { now } = handset;
    jest.spyOn(storage, 'commit').mockRejectedValueOnce(new Error('full'));
    await expect(handset.restore(snapshot)).rejects.toThrow('full');
    expect(handset.now).toBe(now);
    expect(await nextCount(storage)).toBe('count 8');
  });

  test('purging the suite removes its kept saves', async () => {
    const { storage, handset, id } = await countAndGoBack();
    await handset.remove(id, { purge: true });
    expect(await storage.keys('')).toEqual([]);
  });
});

describe('rewinding', () => {
  async function playFor(seconds, budget) {
    const { handset, id } = await open('berry-picker');
    const history = new RewindHistory(handset, budget);
    const screens = new Map();
    await handset.launch(id);
    for (let step = 0; step < seconds * 4; step++) {
      handset.press(['fire', 'right', 'fire', 'left', 'right'][step % 5]);
      await handset.advance(250);
      history.record();
      screens.set(handset.now, handset.screen.pixels.slice());
    }
    return { handset, history, screens };
  }

  const areSame = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

  test('shows earlier screens through the last 30 seconds, and carries on from the last one shown', async () => {
    const { handset, history, screens } = await playFor(33);
    let moment;
    for (let step = 0; step < 200; step++) {
      moment = history.stepBack();
      expect(areSame(moment.screen.pixels, screens.get(33_000 - moment.msAgo))).toBe(true);
    }
    expect(moment.msAgo).toBe(30_000);
    await history.resume();
    expect(handset.now).toBe(3000);
    expect(areSame(handset.screen.pixels, screens.get(3000))).toBe(true);
    expect(history.stepBack().msAgo).toBe(0);
  });

  test('within a budget it keeps fewer moments, over the same span', async () => {
    const ample = (await playFor(8)).history.bytes;
    const { history } = await playFor(8, ample * 0.6);
    expect(history.bytes).toBeLessThanOrEqual(ample * 0.6);
    const ages = new Set(Array.from({ length: 40 }, () => history.stepBack().msAgo));
    expect(ages.size).toBeLessThan(32);
    expect(Math.max(...ages)).toBe(7750);
  });

  test('takes one checkpoint in each quarter of a second, even after a late one', async () => {
    const { handset } = await open('hello');
    const history = new RewindHistory(handset);
    const takenAt = [];
    for (const ms of [0, 240, 160, 90, 10, 240, 10]) {
      await handset.advance(ms);
      if (history.record()) takenAt.push(handset.now);
    }
    expect(takenAt).toEqual([0, 400, 500, 750]);
  });
});

describe('a replay', () => {
  async function record() {
    const { handset, id } = await open('berry-picker', { seed: 9, startTime: 1_700_000_000_123 });
    await handset.advance(1234.567);
    await handset.launch(id);
    for (let step = 0; step < 300; step++) {
      if (step % 20 === 0) handset.press(step % 40 ? 'right' : 'fire', { holdMs: 61.3 });
      await handset.advance(16.67 + (step % 3));
    }
    return handset;
  }

  async function replay(file) {
    const played = await Replay.open(file, jarOf('berry-picker'), { assets });
    await played.handset.advance(played.remainingMs);
    return played;
  }

  test('of a run in uneven steps is the same run', async () => {
    const handset = await record();
    const played = await replay(handset.recording());
    expect(played.divergence).toBeNull();
    expect(played.handset.report()).toEqual(handset.report());
  });

  test('of a run that went back is the run as it finally stood', async () => {
    const handset = await record();
    const snapshot = handset.snapshot();
    handset.press('left');
    await handset.advance(1000);
    await handset.restore(snapshot);
    handset.press('down');
    await handset.advance(1000);
    expect((await replay(handset.recording())).handset.report()).toEqual(handset.report());
  });

  test('names the first checked frame that differs', async () => {
    const recording = readRecording((await record()).recording());
    const [[lastSame], [frame, hash]] = recording.frames.slice(2);
    const altered = { ...recording, frames: recording.frames.with(3, [frame, hash ^ 1]) };
    expect((await replay(writeRecording(altered))).divergence).toEqual({ frame, lastSame });
    expect((await replay(writeRecording({ ...recording, inputs: [] }))).divergence).not.toBeNull();
  });

  test('of a crash crashes', async () => {
    const { handset, id } = await open('lifecycle');
    await handset.launch(id, { attributes: new Map([['pauseApp', 'throw']]) });
    handset.send({ kind: 'call' }, 300);
    await handset.advance(1000);
    const played = await Replay.open(handset.recording(), jarOf('lifecycle'), { assets });
    await played.handset.advance(played.remainingMs);
    expect(played.handset.report()).toMatchObject({ outcome: 'crashed', uncaught: handset.report().uncaught });
  });
});

describe('a file that Jamjar wrote', () => {
  const kind = { name: 'saves', version: 1, header: v.unknown() };
  const file = writeFile(kind, { header: { a: 1 }, parts: [Uint8Array.of(1, 10, 3), new Uint8Array()] });
  const flipped = gunzipSync(file).map((byte, i, all) => (i === all.length - 34 ? byte ^ 1 : byte));

  test('comes back whole', () => {
    expect(readFile(kind, file)).toEqual({ header: { a: 1 }, parts: [Uint8Array.of(1, 10, 3), new Uint8Array()] });
  });

  test.each([
    ['cut short', file.slice(0, -9), 'damaged or cut short'],
    ['changed in one bit', gzipSync(flipped), 'damaged or cut short'],
    ['empty', new Uint8Array(), 'not a Jamjar saves file'],
    ['some other gzip', gzipSync(new Uint8Array(99)), 'not a Jamjar saves file'],
    [
      'of another kind',
      writeFile({ ...kind, name: 'recording' }, { header: {}, parts: [] }),
      'a Jamjar recording file, not',
    ],
    [
      'from a later release',
      writeFile({ ...kind, version: 2 }, { header: {}, parts: [] }),
      'format 2, from a later release',
    ],
  ])('is refused when it is %s', (_, bytes, message) => {
    expect(() => readFile(kind, bytes)).toThrow(message);
  });
});

test('a recording that reaches its size limit says how much of the run it has', async () => {
  const { handset, id } = await open('hello');
  await handset.launch(id);
  await handset.advance(2000);
  expect(Replay.fullAfterMs(handset.recording())).toBeNull();
  for (let count = 0; count < 9; count++) handset.send({ kind: 'text', text: 'x'.repeat(1_000_000) });
  await handset.advance(3000);
  expect(Math.round(Replay.fullAfterMs(handset.recording()) / 1000)).toBe(2);
});
