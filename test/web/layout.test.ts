import { fitHandset } from '../../tools/web/page/layout.ts';

const QVGA = { width: 240, height: 320 };

test.each([
  ['a tall window', { width: 1500, height: 940 }, 1, 'upright', 2],
  ['a short laptop window, where upright would halve the game', { width: 868, height: 708 }, 1, 'wide', 2],
  ['a sharp laptop display', { width: 1028, height: 778 }, 2, 'upright', 3],
  ['a phone', { width: 378, height: 730 }, 3, 'upright', 4],
  ['a window with just room for the keypad', { width: 1028, height: 888 }, 1, 'upright', 2],
  ['a phone on its side', { width: 832, height: 378 }, 3, 'wide', 3],
  ['too little room', { width: 100, height: 100 }, 1, 'upright', 0.25],
])('%s', (_, room, ratio, shape, scale) => {
  expect(fitHandset(QVGA, room, ratio)).toMatchObject({ shape, scale, screen: { width: (240 * scale) / ratio } });
});

test('thumbs get a taller keypad, unless the screen would be smaller than life', () => {
  const room = { width: 378, height: 686 };
  expect(fitHandset(QVGA, room, 3)).toMatchObject({ scale: 4, keys: 191 });
  expect(fitHandset(QVGA, room, 3, { isTouch: true })).toMatchObject({ scale: 3, keys: 264 });
  expect(fitHandset(QVGA, { ...room, height: 600 }, 3, { isTouch: true })).toMatchObject({ scale: 3, keys: 212 });
});

test('integer scaling is given up where it would leave a tiny screen', () => {
  const layout = fitHandset(QVGA, { width: 722, height: 338 }, 2, { isTouch: true });
  expect(layout).toMatchObject({ shape: 'wide', screen: { height: 294 } });
});

test('smooth scaling fills a full screen, and whole pixels do not', () => {
  const room = { width: 1920, height: 1080 };
  expect(fitHandset(QVGA, room, 1, { isBare: true }).screen.height).toBe(960);
  expect(fitHandset(QVGA, room, 1, { isBare: true, isSmooth: true }).screen.height).toBe(1080);
});
