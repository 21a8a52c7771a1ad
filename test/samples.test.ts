/** The samples stand for files that users have, so they must never be made again. docs/internals/testing.md lists the others. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataInputStream } from 'jamjar/midp';
import { AnimationSheet, readMap } from 'jamjar/readers';
import { Handset, MemoryStorage, Replay } from '../runtime/index.ts';
import { readRecording } from '../runtime/recording/recording-file.ts';
import { handsetWithFiles, launch } from './script/suites.ts';
import { assets } from './support/assets.ts';

const sample = (name) => new Uint8Array(readFileSync(join(__dirname, 'samples', name)));
const pushSuite = [{ name: 'push.jar', bytes: sample('push.jar') }];

test('a TypeScript suite of format 1 runs', async () => {
  const handset = await handsetWithFiles([{ name: 'game.jar', bytes: sample('suite-format-1.jar') }]);
  await handset.launch(handset.suites[0].id);
  handset.press('up', { holdMs: 500, delayMs: 100 });
  await handset.advance(700);
  expect(handset.report()).toMatchObject({ suite: { name: 'MicroTank' }, outcome: 'running', uncaught: [] });
  expect(handset.report().distinctFrames).toBeGreaterThan(3);
});

// The frames are not compared with the recorded ones, because a later release may draw or time them more faithfully.
test('a recording of format 1 opens, and plays its inputs at their times', async () => {
  const files = [{ name: 'game.jar', bytes: sample('recorded.jar') }];
  const { handset, remainingMs } = await Replay.open(sample('format-1.rec'), files, { assets });
  await handset.advance(remainingMs);
  const report = handset.report();
  expect(report).toMatchObject({ emulatedMs: 2000, outcome: 'running', uncaught: [] });
  expect(report.frames).toBeGreaterThan(0);
  expect(report.transitions.slice(2)).toMatchObject([
    { to: 'Paused', at: 1300 },
    { to: 'Active', at: 1500 },
  ]);
});

test('a recording of format 1 with a push launch and the inputs of optional APIs opens, and plays', async () => {
  const file = sample('format-1-apis.rec');
  const { cause, phoneId, utcOffsetMinutes, inputs } = readRecording(file);
  expect([cause, phoneId, utcOffsetMinutes]).toEqual(['message', 7, 330]);
  expect(inputs.map(([, input]) => input)).toEqual([
    { kind: 'tilt', x: 1, y: -2, z: 9.5 },
    { kind: 'turn', orientation: 'landscape' },
    { kind: 'finger', finger: 1, phase: 'down', x: 10, y: 20 },
    { kind: 'location', place: { latitude: -18, longitude: 178, accuracy: 20, altitude: 5, speed: 1, course: 90 } },
    { kind: 'radio', from: 2, packet: { type: 'data', id: 1, data: '00ff' } },
    { kind: 'sms', sender: '+12025550102', port: 5000, payload: 'later' },
  ]);

  const { handset, remainingMs } = await Replay.open(file, pushSuite, { assets });
  const events = [];
  handset.subscribe((event) => events.push(event));
  await handset.advance(remainingMs);
  expect(events.filter(({ kind }) => kind === 'output' || kind === 'received')).toMatchObject([
    { text: 'sms://:6000 café\n' },
    { payload: 'later', isAccepted: true },
  ]);
});

test('a push record of format 1 keeps its messages, its registration and its alarm', async () => {
  const storage = new MemoryStorage();
  const [{ id }] = (await handsetWithFiles(pushSuite, { storage })).suites;
  await storage.commit(new Map([[`push/${id}`, sample('push-1.json')]]));
  const handset = await Handset.open({ assets, storage, trials: false });
  await handset.advance(500);
  expect(readRecording(handset.recording()).push.record).toMatchObject({
    connections: [{ connection: 'sms://:6000', midlet: 'Receiver', filter: '+1202555?1*' }],
    messages: [
      { sms: { sender: '+12025550101', port: 6000, replyPort: 6001, payload: 'café' } },
      { sms: { payload: [0, 255] } },
    ],
  });
  await handset.close();
  expect(handset.nextPushAt).toBeCloseTo(10_000, -2);
});

describe('a handset file of format 2', () => {
  let [handset, diary, imported] = [];
  beforeEach(async () => {
    handset = await Handset.open({ assets, trials: false });
    imported = await handset.backup.import(sample('format-2.jamjar'));
    [diary] = handset.suites;
  });

  async function printedBy(suite) {
    const lines = await launch(handset, suite);
    await handset.advance(1000);
    return lines;
  }

  test('has its suite, with the automatic choice, every setting, its usage and its picture', async () => {
    expect(imported).toMatchObject({ added: ['Diary'], total: 1, skipped: 0 });
    expect(diary).toMatchObject({
      version: '1.1',
      fileName: 'Diary_Nokia_176x208.jar',
      choice: { settings: { device: 'nokia-7610' }, causes: [{ kind: 'fileName', values: ['176x208'] }] },
      usage: { isFavourite: true, playedAt: 1_180_699_200_000, pictureScore: 7 },
    });
    expect(diary.settings).toEqual({
      device: expect.objectContaining({ id: 'my-phone', apis: expect.arrayContaining(['pim', 'location']) }),
      screen: { width: 96, height: 65 },
      liftLimits: true,
      heapKB: 1024,
      locale: 'ru',
      charset: 'UTF-8',
      attributes: { Level: '2' },
      lenientDrawing: true,
      ignoreNullImage: false,
      clipImageRegion: true,
      acceptNullMidlet: true,
      fullScreenWithoutCommands: true,
    });
    const pixels = Int32Array.of(0xffff0000, 0xff0000ff);
    expect(await handset.usage.readPicture(diary.id)).toEqual({ width: 2, height: 1, pixels });
  });

  test('has contacts, events, tasks and landmarks, and knows that they may hold a location', async () => {
    expect(await printedBy(diary)).toEqual([
      'contact Corner Café +12025550101 640 R0lGOA== Food of 1',
      'event 600 in weeks 0 2',
      'task Buy tea true',
      'landmark null Food Market Fruit -18.125 178.5 NaN 20.0 Suva',
      'landmark Trips null Somewhere null',
    ]);
    expect((await handset.saves.export(diary.id)).holdsLocation).toBe(true);
  });

  test('has the saves that an update and a removal kept', async () => {
    const [counter] = handset.saves.removedSuites;
    const [[updated], [removed]] = await Promise.all([diary, counter].map(({ id }) => handset.saves.listKept(id)));
    expect([updated.reason, counter.name, removed.reason]).toEqual(['update', 'Counter', 'removal']);
    for (const [{ id }, kept] of [
      [diary, updated],
      [counter, removed],
    ]) {
      expect(await handset.saves.has(id, kept.id)).toBe(true);
    }
  });

  // The samples in test/states show that states continue.
  test('has its slots, and the earlier JAR that one of them needs', async () => {
    const states = await handset.states.list(diary.id);
    expect(states.map(({ slot, keptJarBytes, problem }) => [slot, keptJarBytes > 0, problem])).toEqual([
      [1, true, null],
      [2, false, null],
    ]);
  });

  test("has the page's settings", () => {
    const settings = JSON.parse(JSON.parse(Buffer.from(sample('local-storage-1.json')))['jamjar.settings']);
    expect(imported.preferences.value).toEqual(settings);
  });
});

test('a map of version 1 opens', () => {
  const map = readMap(new DataInputStream(sample('version-1.map')));
  expect(map).toMatchObject({ orientation: 'isometric', width: 88, height: 88, tileWidth: 32 });
  expect(map.objectLayers.map(({ name, objects }) => `${name} ${objects.length}`)).toEqual([
    'woods 160',
    'scenery 25',
    'story 10',
  ]);
});

test('an animation sheet of version 1 opens', () => {
  const sheet = new AnimationSheet(new DataInputStream(sample('version-1.ani')));
  expect([sheet.frameCount, sheet.animation('walk').frames]).toEqual([18, [4, 5, 6, 7]]);
});
