import { AudioScheduler } from '../../tools/web/page/model/audio-scheduler.ts';

const RATE = 1000;

test('spans that arrive unevenly play without gaps', () => {
  const scheduler = new AudioScheduler(RATE);
  expect([0, 16, 80, 81, 82].map((now) => scheduler.place(20, now))).toEqual([70, 90, 110, 130, 150]);
});

test('after running dry it keeps further ahead, until the next silence', () => {
  const scheduler = new AudioScheduler(RATE);
  scheduler.place(20, 0);
  expect(scheduler.place(20, 500)).toBe(605);
  scheduler.rest();
  expect(scheduler.place(20, 1000)).toBe(1070);
});

test('sound that piles up is dropped', () => {
  const scheduler = new AudioScheduler(RATE);
  expect([0, 0, 0, 60].map((now) => scheduler.place(100, now))).toEqual([70, 170, null, 270]);
});
