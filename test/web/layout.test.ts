import { fitHandset } from '../../tools/web/page/layout.ts';

const QVGA = { width: 240, height: 320 };

test.each([
  ['a tall window', { width: 1500, height: 940 }, 1, 'upright', 2],
  ['a short laptop window, where upright would halve the game', { width: 868, height: 708 }, 1, 'wide', 2],
  ['a sharp laptop display', { width: 1028, height: 778 }, 2, 'upright', 3],
  ['a phone', { width: 378, height: 730 }, 3, 'upright', 4],
  ['a phone on its side', { width: 832, height: 378 }, 3, 'wide', 3],
  ['too little room', { width: 100, height: 100 }, 1, 'upright', 1],
])('%s', (_, room, ratio, shape, scale) => {
  expect(fitHandset(QVGA, room, ratio)).toMatchObject({ shape, scale, screen: { width: (240 * scale) / ratio } });
});
