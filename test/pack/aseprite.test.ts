import { DataInputStream } from 'jamjar/midp';
import { AnimationSheet } from 'jamjar/readers';
import { Folder } from '../../tools/pack/folder.ts';
import { compileResources } from '../../tools/pack/resources.ts';
import { pngOf, suiteFolders } from './suite-folder.ts';

const folderWith = suiteFolders();
const box = (x, y, w, h) => ({ x, y, w, h });
const FRAMES = [100, 50, 200, 100].map((duration, index) => ({
  filename: `cat ${index}.aseprite`,
  frame: box(index * 4, 0, 4, 6),
  rotated: false,
  trimmed: true,
  spriteSourceSize: box(5, 8, 4, 6),
  sourceSize: { w: 16, h: 16 },
  duration,
}));
const FEET = {
  name: 'feet',
  color: '#0000ffff',
  keys: [{ frame: 0, bounds: box(6, 12, 4, 4), pivot: { x: 2, y: 2 } }],
};
const tag = (changes) => ({ frameTags: [{ name: 'run', from: 1, to: 3, direction: 'forward', ...changes }] });

function read(meta = {}, frames = FRAMES) {
  const json = {
    frames,
    meta: { app: 'https://www.aseprite.org/', version: '1.3.7-x64', image: 'cat.png', scale: '1', ...meta },
  };
  const dir = folderWith({ 'res/a/cat.json': json, 'res/a/cat.png': pngOf(16, 8, () => [0, 0, 0, 255]) });
  const { bytes } = compileResources(new Folder(dir, 'res')).find(({ path }) => path === 'a/cat.ani');
  return new AnimationSheet(new DataInputStream(bytes));
}

/** The source region, transform and place of what a sheet draws at 100, 100. */
function drawn(sheet, frame, mirrored) {
  const drawRegion = jest.fn();
  sheet.draw({ drawRegion }, null, frame, 100, 100, mirrored);
  return drawRegion.mock.calls[0].slice(1, 8);
}

test('reads the Hash layout and the Array layout alike', () => {
  const hash = Object.fromEntries(FRAMES.map(({ filename, ...frame }) => [filename, frame]));
  expect(read(tag(), hash)).toEqual(read(tag()));
});

test('gives a sheet with no tags one animation of all its frames, each for its duration', () => {
  const sheet = read();
  const all = sheet.animation();
  expect(all).toEqual({ frames: [0, 1, 2, 3], duration: 450, loops: true });
  expect([0, 99, 100, 150, 449, 450].map((ms) => sheet.frameAt(all, ms))).toEqual([0, 0, 1, 2, 3, 0]);
  expect(sheet.frameAt(all, 9999, false)).toBe(3);
  expect(() => sheet.animation('fly')).toThrow('no tag "fly"');
});

test.each([
  [{}, [1, 2, 3], true],
  [{ direction: 'reverse' }, [3, 2, 1], true],
  [{ direction: 'pingpong' }, [1, 2, 3, 2], true],
  [{ direction: 'pingpong_reverse' }, [3, 2, 1, 2], true],
  [{ direction: 'pingpong', to: 1 }, [1], true],
  [{ repeat: '2' }, [1, 2, 3, 1, 2, 3], false],
  [{ direction: 'pingpong', repeat: '3' }, [1, 2, 3, 2, 1, 2, 3], false],
])('plays a tag with %j', (changes, frames, loops) => {
  expect(read(tag(changes)).animation('run')).toMatchObject({ frames, loops });
});

test('draws a trimmed frame about the pivot, mirrored too', () => {
  const sheet = read({ slices: [FEET] });
  expect(drawn(sheet, 2, false)).toEqual([8, 0, 4, 6, 0, 97, 94]);
  expect(drawn(sheet, 2, true)).toEqual([8, 0, 4, 6, 2, 99, 94]);
  expect(drawn(read(), 2, false)).toEqual([8, 0, 4, 6, 0, 105, 108]);
});

test('allows for inner padding', () => {
  expect(drawn(read({}, [{ ...FRAMES[0], frame: box(0, 0, 6, 8) }]), 0, false)).toEqual([0, 0, 6, 8, 0, 104, 107]);
});

test.each([
  ['is empty', box(0, 0, 0, 0)],
  ['lies off the canvas', box(-9, 0, 5, 5)],
])('holds a slice from its key until one that %s', (_, bounds) => {
  const sheet = read({
    slices: [
      FEET,
      {
        name: 'hit',
        keys: [
          { frame: 1, bounds: box(10, 4, 6, 5) },
          { frame: 3, bounds },
        ],
      },
    ],
  });
  const hit = { x: 2, y: -10, width: 6, height: 5 };
  expect([0, 1, 2, 3].map((frame) => sheet.box('hit', frame))).toEqual([null, hit, hit, null]);
});

test.each(['cat.png', 'C:\\Users\\me\\art\\cat.png', '/home/me/cat.png', '../a/cat.png', undefined])(
  'finds the image %s',
  (image) => {
    expect(read({ image }).image).toBe('/a/cat.png');
  },
);

test.each([
  [tag({ to: 4 }), FRAMES, 'the tag "run" runs from frame 1 to 4, but there are 4 frames'],
  [tag({ to: 2 }), FRAMES.toSpliced(1, 1), 'frame 1 was left out. Export it again without "Ignore Empty"'],
  [
    tag(),
    FRAMES.map((frame, index) => ({ ...frame, filename: `cat (Layer ${index >> 1}) ${index & 1}.aseprite` })),
    '"Split Layers"',
  ],
  [{ frameTags: [...tag().frameTags, ...tag().frameTags] }, FRAMES, 'two tags are named "run"'],
  [{}, [{ ...FRAMES[0], rotated: true }], 'frames[0].rotated: rotated frames are not supported'],
  [{}, [{ ...FRAMES[0], frame: box(14, 0, 4, 6) }], 'frame 0 lies outside a/cat.png, which is 16x8'],
  [
    { slices: [{ name: 'box', keys: [{ ...FEET.keys[0], center: box(1, 1, 2, 2) }] }] },
    FRAMES,
    'meta.slices[0].keys[0].center: 9-slices',
  ],
  [{}, [], 'frames: there are none'],
])('names the file and the cause: %#', (meta, frames, message) => {
  expect(() => read(meta, frames)).toThrow(`res/a/cat.json: ${message}`);
});
