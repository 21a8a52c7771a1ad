import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { writeFile, writeInSteps } from '../../runtime/kernel/jamjar-file.ts';
import { Task } from '../../runtime/kernel/task.ts';

test('what a step throws is thrown by every finish', () => {
  const task = new Task(
    (function* () {
      yield;
      throw new Error('Too large');
    })(),
  );
  expect([task.step(), task.step(), task.step()]).toEqual([true, true, false]);
  expect(() => task.finish()).toThrow('Too large');
  expect(() => task.finish()).toThrow('Too large');
});

test('a file that is written in steps holds the same bytes, wherever its last step ends', () => {
  const kind = { name: 'test', version: 1, header: v.null() };
  const bytes = randomBytes(4 * 65_536);
  const overhead = gunzipSync(writeFile(kind, { header: null, parts: [bytes] })).length - bytes.length;
  const ends = [65_536, 98_304, 131_072, 196_608].flatMap((end) => [-2, -1, 0, 1, 2, 32, 33].map((more) => end + more));
  for (const end of [overhead, ...ends]) {
    const contents = { header: null, parts: [bytes.subarray(0, end - overhead)] };
    const inSteps = gunzipSync(new Task(writeInSteps(kind, contents)).finish());
    expect(inSteps.equals(gunzipSync(writeFile(kind, contents)))).toBe(true);
  }
});
