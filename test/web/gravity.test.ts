import { readPlace } from '../../tools/shared/place-text.ts';
import { gravityAt, gravityOfLean, turned } from '../../tools/web/page/sensors/gravity.ts';

const rounded = (reading) => reading.map((value) => Math.round(value) + 0);

test.each([
  ['on its back', 0, 0, [0, 0, 10]],
  ['standing up', 90, 0, [0, 10, 0]],
  ['on its left side', 0, -90, [10, 0, 0]],
])("a device %s reads as JSR-256's Appendix E says", (_, beta, gamma, expected) => {
  expect(rounded(gravityAt(beta, gamma))).toEqual(expected);
});

test('leaning right lowers the right side, which is the top of a screen that is turned clockwise', () => {
  expect(rounded(gravityOfLean([1, 0]))).toEqual([-6, 0, 8]);
  expect(rounded(turned(gravityOfLean([1, 0]), 1))).toEqual([0, -6, 8]);
});

test('a place is read as people paste it, and decimal commas are refused', () => {
  for (const text of ['61.5,-23.76', ' +61.5, -23.76 ', '６１.５，−23.76', '61.5\t-23.76', '61.5° N, 23.76° W']) {
    expect(readPlace(text)).toEqual({ latitude: 61.5, longitude: -23.76 });
  }
  for (const text of ['', '61,5, 23,76', '91,0', '0,181', '1e1,0', '-61.5N 2E', '61°60′N 2°E', '2E 61N'])
    expect(readPlace(text)).toBeNull();
});

test.each(['33°51′36″S 151°12′E', `33°51'36.0"S 151°12'00.0"E`, '33° 51.6’ s, 151.2 e'])('%s is Sydney', (text) => {
  expect(readPlace(text)).toEqual({ latitude: expect.closeTo(-33.86, 9), longitude: expect.closeTo(151.2, 9) });
});
