import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Handset, Replay } from '../../runtime/index.ts';
import { readRecording } from '../../runtime/recording/recording-file.ts';
import { assets } from '../support/assets.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

const FIXTURE = fixtureNamed('suites/local-time');
const JAR = [{ name: 'suite.jar', bytes: readFileSync(join(FIXTURE.dir, 'suite.jar')) }];

/** Advances a handset, and gives the lines that were printed meanwhile. */
async function printed(handset, ms = 500) {
  let text = '';
  const stop = handset.subscribe((event) => {
    if (event.kind === 'output') text += event.text;
  });
  await handset.advance(ms);
  stop();
  return text.trim().split('\n');
}

async function launched(options) {
  const handset = await handsetWith(FIXTURE, options);
  await handset.launch(handset.suites[0].id);
  return handset;
}

describe("the handset's time zone", () => {
  test('east of UTC, it may be the next day', async () => {
    expect(await printed(await launched({ utcOffsetMinutes: 12 * 60 + 45 }))).toEqual([
      'GMT+12:45 765 GMT+12:45',
      '2 0 45',
      'Sat Jun 02 00:45:00 GMT+12:45 2007',
      'Sat Jun 02 00:00:00 GMT+12:45 2007',
      'Thu Jan 01 12:45:00 GMT+12:45 1970',
    ]);
  });

  test('west of UTC, a time field still takes `new Date(0)`', async () => {
    expect(await printed(await launched({ utcOffsetMinutes: -210 }))).toEqual([
      'GMT-03:30 -210 GMT-03:30',
      '1 8 30',
      'Fri Jun 01 08:30:00 GMT-03:30 2007',
      'Fri Jun 01 00:00:00 GMT-03:30 2007',
      'Thu Jan 01 20:30:00 GMT-03:30 1970',
    ]);
  });

  test('a snapshot carries it', async () => {
    const other = await handsetWith(FIXTURE);
    await other.restore((await launched({ utcOffsetMinutes: 60 })).snapshot());
    expect(await printed(other)).toContain('Fri Jun 01 13:00:00 GMT+01:00 2007');
  });

  test('a recording that names none is in UTC', () => {
    expect(readRecording(readFileSync(join(__dirname, '../samples/format-1.rec'))).utcOffsetMinutes).toBe(0);
  });

  test.each([5.5, 1440, -3_600_000, '+05:30'])('%p is refused', async (utcOffsetMinutes) => {
    await expect(Handset.open({ utcOffsetMinutes })).rejects.toThrow('whole number of minutes');
  });
});

describe('with a wall clock', () => {
  let wallTime;
  const setWallTime = (text, utcOffsetMinutes) => {
    wallTime = { date: Date.parse(text), utcOffsetMinutes };
  };
  const wallClock = () => wallTime;

  test('each launch takes the date and zone of the moment when the MIDlet first runs', async () => {
    setWallTime('2024-03-31T00:55:00Z', 60);
    const handset = await launched({ wallClock });
    setWallTime('2024-03-31T00:58:00Z', 60);
    expect(await printed(handset)).toContain('Sun Mar 31 01:58:00 GMT+01:00 2024');
    await handset.close();
    await handset.advance(60_000);
    setWallTime('2024-03-31T01:03:00Z', 120);
    handset.press('fire');
    expect(await printed(handset)).toContain('Sun Mar 31 03:03:00 GMT+02:00 2024');
  });

  test('a running MIDlet keeps its own time, and its recording repeats it', async () => {
    setWallTime('2024-01-01T10:00:00Z', -480);
    const reads = jest.fn(wallClock);
    const handset = await handsetWith(FIXTURE, { wallClock: reads });
    await handset.advance(12_345.678);
    await handset.launch(handset.suites[0].id);
    const lines = await printed(handset);
    await handset.advance(500);
    expect(reads).toHaveBeenCalledTimes(1);
    const replay = await Replay.open(handset.recording(), JAR, { assets });
    expect(await printed(replay.handset, replay.remainingMs)).toEqual(lines);
    expect(lines).toContain('Mon Jan 01 02:00:00 GMT-08:00 2024');
    expect(replay.divergence).toBeNull();
  });
});
