import { Lulls } from '../../tools/web/worker/lulls.ts';

/** A step of 50 ms is `F` if it has a frame, and `L` marks the lulls. */
test.each([
  ['F...F...F...', '.L...L...L..'],
  ['FFFFFFF', '..L..L.'],
  ['F.......F.', '.L...LLL.L'],
  ['..', 'LL'],
])('the steps %s have the lulls %s', (steps, expected) => {
  const lulls = new Lulls();
  expect([...steps].map((step) => (lulls.afterStep(50, step === 'F') ? 'L' : '.')).join('')).toBe(expected);
});
