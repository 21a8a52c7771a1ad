import {
  ArrayIndexOutOfBoundsException,
  Font,
  Graphics,
  IllegalArgumentException,
  IllegalStateException,
  Image,
  IOException,
  OutOfMemoryError,
  Sprite,
  StringIndexOutOfBoundsException,
} from '../../runtime/api/index.ts';
import { pixelsOf } from '../graphics/pictures.ts';
import { header, pixelData, png } from '../graphics/png-file.ts';
import { startSuite } from '../support/suite-context.ts';
import { imageOf, painted, rgbOf, rowsOfImage, TRANSFORMED } from './images.ts';

const { TOP, LEFT, RIGHT, BOTTOM, HCENTER, VCENTER, BASELINE } = Graphics;
const RED_DOT = png(header(1, 1, 8, 2), pixelData([[0, 255, 0, 0]]));
const graphics = () => Image.createImage(10, 8).getGraphics();
const clipOf = (g) => [g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()];

beforeEach(() => startSuite({ files: { 'art/dot.png': RED_DOT, 'notes.png': Uint8Array.of(1, 2, 3) } }));

describe('the state of a Graphics', () => {
  test('keeps its clip on the same pixels when translated', () => {
    const g = graphics();
    g.setClip(2, 1, 100, 4);
    g.translate(1, 2);
    g.translate(2, 2);
    expect([g.getTranslateX(), g.getTranslateY(), ...clipOf(g)]).toEqual([3, 4, -1, -3, 8, 4]);
    g.clipRect(0, 0, 0x7fffffff, 0x7fffffff);
    expect(clipOf(g)).toEqual([0, 0, 7, 1]);
    g.setClip(0, 0, -1, 3);
    expect(g.getClipWidth()).toBe(0);
  });

  test('after a reset has a hidden origin, and a clip that cannot grow', () => {
    const rows = painted(4, 3, (g) => {
      g.setColor(0xff0000);
      g.setStrokeStyle(Graphics.DOTTED);
      g.$reset(1, 1, 2, 1, 1, 1);
      g.setClip(-9, -9, 99, 99);
      expect([g.getTranslateX(), g.getStrokeStyle(), ...clipOf(g)]).toEqual([0, Graphics.SOLID, 0, 0, 2, 1]);
      expect(() => g.copyArea(0, 0, 1, 1, 1, 0, 0)).toThrow(IllegalStateException);
      g.fillRect(-9, -9, 99, 99);
    });
    expect(rows).toEqual(['....', '.##.', '....']);
  });

  test('has a colour', async () => {
    await startSuite({ device: { colorBits: 12 } });
    const g = graphics();
    g.setColor(0x7f123456);
    expect([g.getColor(), g.getRedComponent(), g.getGreenComponent(), g.getBlueComponent()]).toEqual([
      0x123456, 0x12, 0x34, 0x56,
    ]);
    expect(g.getDisplayColor(0x7f123456)).toBe(0x113355);
    g.setGrayScale(201);
    expect([g.getGrayScale(), g.getColor()]).toEqual([201, 0xc9c9c9]);
  });
});

test.each([
  ['a colour component of 256', (g) => g.setColor(0, 256, 0), IllegalArgumentException],
  ['a negative gray', (g) => g.setGrayScale(-1), IllegalArgumentException],
  ['an unknown stroke', (g) => g.setStrokeStyle(2), IllegalArgumentException],
  ['text centred vertically', (g) => g.drawString('a', 0, 0, VCENTER | LEFT), IllegalArgumentException],
  ['an image on a baseline', (g) => g.drawImage(imageOf('r'), 0, 0, BASELINE | LEFT), IllegalArgumentException],
  ['two horizontal anchors', (g) => g.drawString('a', 0, 0, TOP | LEFT | RIGHT), IllegalArgumentException],
  ['a substring past the end', (g) => g.drawSubstring('ab', 1, 2, 0, 0, 0), StringIndexOutOfBoundsException],
  ['characters past the end', (g) => g.drawChars(['a'], 1, 1, 0, 0, 0), ArrayIndexOutOfBoundsException],
  ['a region past the image', (g) => g.drawRegion(imageOf('r'), 0, 0, 2, 1, 0, 0, 0, 0), IllegalArgumentException],
  ['an unknown transform', (g) => g.drawRegion(imageOf('r'), 0, 0, 1, 1, 8, 0, 0, 0), IllegalArgumentException],
  ['a region of the destination', (g) => g.drawRegion(g.$pen.image, 0, 0, 1, 1, 0, 0, 0, 0), IllegalArgumentException],
  ['an area past the image', (g) => g.copyArea(9, 0, 2, 1, 0, 0, 0), IllegalArgumentException],
  ['rows before the array', (g) => g.drawRGB([1, 2], 0, -1, 0, 0, 1, 2, false), ArrayIndexOutOfBoundsException],
  ['an empty image', () => Image.createImage(0, 1), IllegalArgumentException],
  ['a vast image', () => Image.createImage(50_000, 50_000), OutOfMemoryError],
  ['a vast image file', () => Image.createImage(png(header(2800, 2800, 8, 2))), OutOfMemoryError],
  ['a missing file', () => Image.createImage('/none.png'), IOException],
  ['a file that is no image', () => Image.createImage('/notes.png'), IOException],
  ['bytes that are no image', () => Image.createImage(RED_DOT, 1, 20), IllegalArgumentException],
  ['bytes past the array', () => Image.createImage(RED_DOT, 1, RED_DOT.length), ArrayIndexOutOfBoundsException],
  ['too few pixels', () => Image.createRGBImage([1, 2, 3], 2, 2, true), ArrayIndexOutOfBoundsException],
  ['drawing on an immutable image', () => imageOf('r').getGraphics(), IllegalStateException],
  ['rows that overlap', () => imageOf('rg').getRGB([0, 0], 0, 1, 0, 0, 2, 1), IllegalArgumentException],
  ['two sizes of font', () => Font.getFont(0, 0, Font.SIZE_SMALL | Font.SIZE_LARGE), IllegalArgumentException],
  ['a face as a style', () => Font.getFont(0, Font.FACE_MONOSPACE, 0), IllegalArgumentException],
  ['an unknown font specifier', () => Font.getFont(2), IllegalArgumentException],
])('refuses %s', (_, act, exception) => {
  expect(() => act(graphics())).toThrow(exception);
});

describe('images', () => {
  test.each(TRANSFORMED)('%s turns a region that is not square, clipped or not', (name, expected) => {
    const source = imageOf('____', '_rgb', '_#..');
    const [width, height] = [expected[0].length, expected.length];
    const draw = (x, y, anchor) => (g) => g.drawRegion(source, 1, 1, 3, 2, Sprite[name], x, y, anchor);
    expect(rowsOfImage(Image.createImage(source, 1, 1, 3, 2, Sprite[name]))).toEqual(expected);
    expect(painted(width, height, draw(width, height, BOTTOM | RIGHT))).toEqual(expected);
    expect(painted(width - 1, height - 1, draw(-1, -1, 0))).toEqual(expected.slice(1).map((row) => row.slice(1)));
  });

  test('are centred on an anchor, and show what is behind their holes', () => {
    expect(painted(4, 2, (g) => g.drawImage(imageOf('r_b'), 2, 1, HCENTER | VCENTER))).toEqual(['....', '.r.b']);
  });

  test.each([60, 70])('are copied by whole rows onto an image %i wide', (width) => {
    const rows = ['rg'.repeat(30), 'b#'.repeat(30)];
    const expected = rows.map((row) => row.padEnd(width, '.'));
    expect(painted(width, 2, (g) => g.drawImage(imageOf(...rows), 0, 0, 0))).toEqual(expected);
  });

  test.each([
    [256, 0xff8f8f8f],
    [16, 0xff888888],
    [2, 0xffffffff],
  ])('blend on a handset with %i levels of alpha', async (alphaLevels, expected) => {
    await startSuite({ device: { alphaLevels } });
    const image = Image.createImage(2, 1);
    image.getGraphics().drawImage(Image.createRGBImage([0x70000000], 1, 1, true), 0, 0, 0);
    image.getGraphics().drawRGB([0x70000000], 0, 1, 1, 0, 1, 1, true);
    expect(rgbOf(image)).toEqual(Int32Array.of(expected, expected));
  });

  test('come from resources and from bytes', () => {
    const padded = Int8Array.from([9, ...RED_DOT, 9]);
    const images = [Image.createImage('/art/dot.png'), Image.createImage('art/dot.png'), Image.createImage(RED_DOT)];
    for (const image of [...images, Image.createImage(padded, 1, RED_DOT.length)]) {
      expect([rowsOfImage(image), image.isMutable()]).toEqual([['r'], false]);
    }
  });

  test('are copied as they are now', () => {
    const image = Image.createImage(1, 1);
    const copy = Image.createImage(image);
    image.getGraphics().fillRect(0, 0, 1, 1);
    expect([rowsOfImage(copy), rowsOfImage(image), copy.isMutable()]).toEqual([['.'], ['#'], false]);
  });

  test('give their pixels by a scan length, and leave the gaps', () => {
    const rgb = new Array(6).fill(0);
    imageOf('.rg', '.b#').getRGB(rgb, 4, -3, 1, 0, 2, 2);
    expect(rgb).toEqual([...pixelsOf(['_b#_rg'])]);
  });

  test.each([
    [{ colorBits: 24 }, 400, 400],
    [{ colorBits: 16, alphaLevels: 256 }, 200, 300],
    [{ colorBits: 12, alphaLevels: 2 }, 200, 200],
  ])('count against the heap of %j', async (device, opaque, withAlpha) => {
    const { heap } = (await startSuite({ device })).system;
    const costOf = (make) => {
      const before = heap.used;
      make();
      return heap.used - before;
    };
    expect(costOf(() => Image.createImage(10, 10))).toBe(opaque);
    expect(costOf(() => Image.createRGBImage(new Int32Array(100), 10, 10, true))).toBe(withAlpha);
    expect(costOf(() => Image.$screenBuffer(10, 10))).toBe(0);
  });
});

test('drawRGB obeys the clip, the origin and a negative scan length', () => {
  const rows = painted(4, 2, (g) => {
    g.translate(1, 0);
    g.setClip(1, 0, 9, 9);
    g.drawRGB([0, 0xff, 0xff, 0, 0xff0000, 0xff00], 3, -3, 0, 0, 3, 2, false);
  });
  expect(rows).toEqual(['..rg', '..bb']);
});

test.each([
  [
    [0, 0, 2, 2, 1, 1],
    ['rg.', 'brg', '.b#'],
  ],
  [
    [0, 1, 3, 2, 0, 0],
    ['b#.', '...', '...'],
  ],
  [
    [0, 0, 3, 1, -1, 2],
    ['rg.', 'b#.', 'g..'],
  ],
])('copyArea%j copies what was there before', (area, expected) => {
  const rows = painted(3, 3, (g) => {
    g.drawImage(imageOf('rg', 'b#'), 0, 0, 0);
    g.copyArea(...area, 0);
  });
  expect(rows).toEqual(expected);
});

describe('text', () => {
  test('is the same from every anchor and by every method', () => {
    const font = Font.getDefaultFont();
    const width = font.stringWidth('Jam');
    const expected = painted(40, 20, (g) => g.drawString('Jam', 3, 2, TOP | LEFT));
    expect(expected.join('')).toContain('#');
    for (const draw of [
      (g) => g.drawString('Jam', 3 + (width >> 1), 2 + font.getBaselinePosition(), BASELINE | HCENTER),
      (g) => g.drawSubstring('A Jam', 2, 3, 3 + width, 2 + font.getHeight(), BOTTOM | RIGHT),
      (g) => {
        g.drawChar('J', 3, 2, 0);
        g.drawChars(Uint16Array.of(0, 97, 109), 1, 2, 3 + font.charWidth(74), 2, 0);
      },
    ]) {
      expect(painted(40, 20, draw)).toEqual(expected);
    }
  });

  test('has the heights of the profile, and one object for each font', () => {
    const sizes = [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE];
    expect(sizes.map((size) => Font.getFont(0, 0, size).getHeight())).toEqual([13, 16, 19]);
    const font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_UNDERLINED, Font.SIZE_SMALL);
    expect([font.getFace(), font.getStyle(), font.getSize()]).toEqual([32, 5, 8]);
    expect([font.isPlain(), font.isBold(), font.isItalic(), font.isUnderlined()]).toEqual([false, true, false, true]);
    expect(font.charsWidth(['i', 'i'], 0, 2)).toBe(font.substringWidth('-WW', 1, 2));
    const g = graphics();
    g.setFont(font);
    expect(g.getFont()).toBe(Font.getFont(32, 5, 8));
    g.setFont(null);
    expect(g.getFont()).toBe(Font.getFont(Font.FONT_STATIC_TEXT));
  });
});

test('drawing takes handset time for the pixels that show', async () => {
  const { clock } = await startSuite();
  const g = Image.createImage(80, 80).getGraphics();
  const costOf = (width) => {
    const before = clock.fuel;
    g.fillRect(0, 0, width, 80);
    return before - clock.fuel;
  };
  expect(costOf(80)).toBeGreaterThan(costOf(40));
  expect(costOf(1e9)).toBe(costOf(80));
});
