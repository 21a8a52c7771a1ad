import { Playhead } from '../../tools/web/page/model/playhead.ts';

const RATE = 1000;

test('spans that come unevenly still meet', () => {
  const playhead = new Playhead(RATE);
  expect([0, 16, 80, 81, 82].map((now) => playhead.place(20, now))).toEqual([70, 90, 110, 130, 150]);
});

test('after running dry it keeps further ahead, until the next silence', () => {
  const playhead = new Playhead(RATE);
  playhead.place(20, 0);
  expect(playhead.place(20, 500)).toBe(605);
  playhead.rest();
  expect(playhead.place(20, 1000)).toBe(1070);
});

test('sound that piles up is dropped', () => {
  const playhead = new Playhead(RATE);
  expect([0, 0, 0, 60].map((now) => playhead.place(100, now))).toEqual([70, 170, null, 270]);
});
