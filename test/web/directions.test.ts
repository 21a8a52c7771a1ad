import { rotatePicture } from '../../tools/shared/frame.ts';
import { bindingsWith, codesOf } from '../../tools/web/page/input/bindings.ts';
import { mapDirections } from '../../tools/web/page/input/directions.ts';

test.each([
  [['up', 'left'], 0, false, ['up', 'left']],
  [['up', 'left'], 0, true, ['1']],
  [['up', 'right', 'fire'], 0, true, ['fire', '3']],
  [['down', 'left'], 0, true, ['7']],
  [['down', 'right'], 0, true, ['9']],
  [['up', '2'], 1, false, ['left', '2']],
  [['up', 'right'], 2, true, ['7']],
])('%j, turned %d times, with diagonals %s, gives %j', (held, turns, hasDiagonals, given) => {
  expect([...mapDirections(held, { turns, hasDiagonals })]).toEqual(given);
});

test.each([
  [1, [4, 1, 5, 2, 6, 3]],
  [2, [6, 5, 4, 3, 2, 1]],
  [3, [3, 6, 2, 5, 1, 4]],
])('a picture turns clockwise %d times', (turns, pixels) => {
  expect([...rotatePicture({ width: 3, height: 2, pixels: Int32Array.of(1, 2, 3, 4, 5, 6) }, turns).pixels]).toEqual(
    pixels,
  );
});

test('a key has one action, and one from a later release does nothing', () => {
  const { keyboard } = bindingsWith({ keyboard: { KeyW: 'fire', Space: null, Enter: 'teleport' }, gamepad: {} });
  expect([codesOf('up', keyboard), codesOf('fire', keyboard)]).toEqual([['ArrowUp'], ['KeyW', 'NumpadEnter']]);
});
