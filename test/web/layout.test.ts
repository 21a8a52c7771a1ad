import { directionsAt } from '../../tools/web/page/input/thumb-pad.ts';
import { fitHandset } from '../../tools/web/page/layout.ts';

const QVGA = { width: 240, height: 320 };

test.each([
  ['a tall window', { width: 1500, height: 940 }, 1, 'upright', 2],
  ['a short laptop window, where upright would halve the game', { width: 868, height: 708 }, 1, 'wide', 2],
  ['a sharp laptop display', { width: 1028, height: 778 }, 2, 'upright', 3],
  ['a phone', { width: 378, height: 730 }, 3, 'upright', 4],
  ['a window with just room for the keypad', { width: 1028, height: 888 }, 1, 'upright', 2],
  ['a phone on its side', { width: 832, height: 378 }, 3, 'wide', 3],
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
  expect(fitHandset(QVGA, room, 1, { kind: 'bare' }).screen.height).toBe(960);
  expect(fitHandset(QVGA, room, 1, { kind: 'bare', isSmooth: true }).screen.height).toBe(1080);
});

const SCREENS = [
  [96, 65],
  [101, 80],
  [128, 128],
  [128, 160],
  [176, 220],
  [240, 320],
  [320, 240],
  [360, 640],
  [640, 360],
];

/** The stage of each window from 260 px up, less the toolbar and the padding. */
function* rooms() {
  for (let width = 260; width <= 1000; width += 11) {
    for (let height = 260; height <= 1000; height += 7) {
      yield width > height ? { width: width - 58, height: height - 12 } : { width: width - 12, height: height - 58 };
    }
  }
}

function outerSize({ kind, shape, screen, keys, trim }) {
  if (shape === 'upright' && kind === 'body')
    return [Math.max(264, screen.width + 36), screen.height + keys + trim + 68];
  if (shape === 'upright') return [screen.width, screen.height + keys];
  return kind === 'body'
    ? [screen.width + 2 * keys + 64, screen.height + 44]
    : [screen.width + 2 * keys, screen.height];
}

test.each(['body', 'game'])(
  'the %s layout fits every window from 260 px up, with a screen that can be read',
  (kind) => {
    const faults = [];
    for (const room of rooms()) {
      for (const [width, height] of SCREENS) {
        for (const ratio of [1, 2.625]) {
          const layout = fitHandset({ width, height }, room, ratio, { kind, isTouch: true });
          const outer = outerSize(layout);
          const fits = outer[0] <= room.width + 0.01 && outer[1] <= room.height + 0.01;
          const isLegible = Math.max(layout.screen.width, layout.screen.height) >= 96;
          if (!fits || !isLegible) faults.push({ room, ratio, layout });
        }
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
  },
);

test.each([
  ['body', { width: 722, height: 268 }, 'wide', 224],
  ['body', { width: 510, height: 258 }, 'wide', 160],
  ['game', { width: 722, height: 268 }, 'wide', 268],
  ['game', { width: 510, height: 258 }, 'wide', 258],
  ['game', { width: 363, height: 495 }, 'upright', 299],
])('the %s layout in %j is %s, with a screen %d px tall', (kind, room, shape, height) => {
  const layout = fitHandset(QVGA, room, 2, { kind, isTouch: true });
  expect([layout.kind, layout.shape, Math.round(layout.screen.height)]).toEqual([kind, shape, height]);
});

test.each([
  [0.1, -0.1, [null, null]],
  [0.4, -0.9, [null, 'up']],
  [0.6, -0.7, ['right', 'up']],
  [-0.5, 0.5, ['left', 'down']],
  [-3, 1, ['left', null]],
])('a thumb at %d, %d on the pad presses %j', (x, y, directions) => {
  expect(directionsAt(x, y)).toEqual(directions);
});
