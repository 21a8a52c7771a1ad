import { GamepadReader } from '../../tools/web/page/input/gamepad-reader.ts';

const [UP, DOWN, LEFT, RIGHT] = ['button 12', 'button 13', 'button 14', 'button 15'];

/** Gives a function that reads a gamepad once, 100 ms after the last time. */
function gamepad(mapping = '') {
  const reader = new GamepadReader();
  let now = 0;
  return (axes, buttons = []) => {
    now += 100;
    return reader.read({ mapping, axes, buttons: buttons.map((pressed) => ({ pressed })) }, now);
  };
}

test('a standard gamepad is believed from the first reading', () => {
  expect(gamepad('standard')([-1, 0.4, 0, 1], [true])).toEqual(['button 0', 'axis 0-', 'axis 3+']);
});

test('a trigger is pushed only at the end where it does not rest', () => {
  const read = gamepad();
  expect([-1, 0, 1, 0, -1].map((trigger) => read([0, 0, 0, trigger]))).toEqual([[], [], ['axis 3+'], [], []]);
});

test('a trigger that reads 0 until it is first pulled is not taken for a direction', () => {
  const read = gamepad();
  const pushed = [0, 0.3, 1, -0.6, -1].flatMap((trigger) => read([0, 0, 0, trigger]));
  expect(pushed.filter((code) => code.startsWith('button'))).toEqual([]);
});

test('a stick that was pushed at first works that way too once it has settled', () => {
  const read = gamepad();
  expect(read([-1, 0])).toEqual([]);
  for (let count = 0; count < 6; count++) read([0.004, 0]);
  expect(read([-1, 0])).toEqual(['axis 0-']);
});

test.each([9 / 7, 23 / 7])('a hat switch on one axis, which rests at %d, is the direction pad', (rest) => {
  const read = gamepad();
  const turn = (hat) => read([0, 0, 0, 0, 0, 0, 0, 0, 0, hat]);
  expect([0, rest, 0].flatMap(turn)).toEqual([]);
  expect([-7, -5, -3, -1, 1, 3, 5, 7].map((sevenths) => turn(Math.fround(sevenths / 7)))).toEqual([
    ...[[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT]],
    ...[[DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]],
  ]);
  expect(turn(rest)).toEqual([]);
});

test('a hat switch on the last two axes is the direction pad, and keeps the codes that a user may have bound', () => {
  const read = gamepad();
  expect(read([0, 0, -1, 0, 0, -1, 0, 0])).toEqual([]);
  expect(read([0, 0, -1, 0, 0, -1, -1, 1])).toEqual([LEFT, 'axis 6-', DOWN, 'axis 7+']);
});

test('a switch that is on from the start counts only once it has been off', () => {
  const read = gamepad();
  expect([true, true, false, true].map((pressed) => read([], [pressed]))).toEqual([[], [], [], ['button 0']]);
});
