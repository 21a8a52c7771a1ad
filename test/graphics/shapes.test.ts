import fc from 'fast-check';
import { blend, midpAlphas, nokiaAlphas } from '../../runtime/graphics/alpha.ts';
import { reduceColors } from '../../runtime/graphics/color-depth.ts';
import { drawArc, drawRoundRect, fillArc, fillRoundRect } from '../../runtime/graphics/curves.ts';
import { drawLine, drawRect } from '../../runtime/graphics/lines.ts';
import { Painter } from '../../runtime/graphics/painter.ts';
import { drawPolygon, fillPolygon } from '../../runtime/graphics/polygons.ts';
import { createSurface } from '../../runtime/graphics/surface.ts';
import { fillTriangle } from '../../runtime/graphics/triangles.ts';
import { drawn } from './pictures.ts';

const SIZE = 28;
const near = fc.integer({ min: -10, max: SIZE + 10 });
const six = (number) => fc.array(number, { minLength: 6, maxLength: 6 });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 200 });
const ink = (draw) => [...drawn(SIZE, SIZE, draw).join('')].map((pixel) => pixel === '#');

const SHAPES = {
  drawLine,
  drawRect,
  fillRect: (painter, ...numbers) => painter.fillRect(...numbers),
  drawRoundRect,
  fillRoundRect,
  drawArc: (painter, x, y, width, height, start, extent) =>
    drawArc(painter, x, y, width, height, start * 9, extent * 11),
  fillArc: (painter, x, y, width, height, start, extent) =>
    fillArc(painter, x, y, width, height, start * 9, extent * 11),
  fillTriangle,
  drawPolygon: (painter, ...points) => drawPolygon(painter, points),
  fillPolygon: (painter, ...points) => fillPolygon(painter, points),
};

test.each([
  ['a point', (p) => drawLine(p, 1, 1, 1, 1), ['.....', '.#...', '.....', '.....']],
  ['a shallow line', (p) => drawLine(p, 0, 0, 4, 1), ['##...', '..###', '.....', '.....']],
  ['a steep line', (p) => drawLine(p, 1, 0, 0, 3), ['.#...', '.#...', '#....', '#....']],
  ['a fill of 3 by 2', (p) => p.fillRect(0, 0, 3, 2), ['###..', '###..', '.....', '.....']],
  ['an outline of 3 by 2', (p) => drawRect(p, 0, 0, 3, 2), ['####.', '#..#.', '####.', '.....']],
  ['an outline with no width', (p) => drawRect(p, 1, 0, 0, 2), ['.#...', '.#...', '.#...', '.....']],
  ['a disc', (p) => fillArc(p, 0, 0, 4, 4, 0, 360), ['.##..', '####.', '####.', '.##..']],
  ['the first quarter', (p) => fillArc(p, 0, 0, 4, 4, 0, 90), ['..#..', '..##.', '.....', '.....']],
  ['a clockwise quarter', (p) => fillArc(p, 0, 0, 4, 4, 720, -90), ['.....', '.....', '..##.', '..#..']],
  ['three quarters', (p) => fillArc(p, 0, 0, 4, 4, 90, 270), ['.#...', '##...', '####.', '.##..']],
  ['a triangle', (p) => fillTriangle(p, 0, 0, 3, 0, 0, 3), ['####.', '###..', '##...', '#....']],
  ['a diagonal from far away', (p) => drawLine(p, -2e9, -2e9, 2e9, 2e9), ['#....', '.#...', '..#..', '...#.']],
  ['a vast disc', (p) => fillArc(p, -1e9, -1e9, 2e9, 2e9, 0, 360), ['#####', '#####', '#####', '#####']],
])('draws %s', (_, draw, expected) => {
  expect(drawn(5, 4, draw)).toEqual(expected);
});

test.each(['drawRect', 'fillRect', 'drawRoundRect', 'fillRoundRect', 'drawArc', 'fillArc'])(
  '%s draws nothing of a negative size',
  (name) => {
    expect(ink((p) => SHAPES[name](p, 9, 9, -1, 5, 4, 40))).not.toContain(true);
    expect(ink((p) => SHAPES[name](p, 9, 9, 5, -1, 4, 40))).not.toContain(true);
  },
);

describe.each(Object.entries(SHAPES))('%s', (name, shape) => {
  test('touches the same pixels whatever the clip, even from huge coordinates', () => {
    const inClip = (index) => index % SIZE >= 5 && index % SIZE < 16 && index >= 7 * SIZE && index < 20 * SIZE;
    check(
      fc.property(six(fc.oneof(near, near, near, fc.integer())), fc.boolean(), (numbers, dotted) => {
        const draw = (painter) => shape(Object.assign(painter, { dotted }), ...numbers);
        const clipped = ink((painter) => {
          painter.setClip(5, 7, 11, 13);
          draw(painter);
        });
        expect(clipped).toEqual(ink(draw).map((on, index) => on && inClip(index)));
      }),
    );
  });

  test('paints no pixel twice in a translucent colour', () => {
    check(
      fc.property(six(near), (numbers) => {
        const painter = new Painter(createSurface(SIZE, SIZE, -1));
        painter.color = 0x80000000 | 0;
        shape(painter, ...numbers);
        expect(painter.target.pixels.filter((pixel) => pixel !== -1 && pixel !== (0xff7f7f7f | 0))).toHaveLength(0);
      }),
    );
  });

  test(name.startsWith('draw') ? 'is dotted with some of its own pixels' : 'ignores the stroke style', () => {
    const numbers = [2, 3, 20, 17, 9, 25];
    const solid = ink((painter) => shape(painter, ...numbers));
    const dotted = ink((painter) => shape(Object.assign(painter, { dotted: true }), ...numbers));
    expect(dotted.filter((on, index) => on && !solid[index])).toEqual([]);
    const share = dotted.filter(Boolean).length / solid.filter(Boolean).length;
    expect(share).toBeCloseTo(name.startsWith('draw') ? 0.5 : 1, 0.6);
  });
});

test('a triangle includes the lines between its corners, drawn from either end', () => {
  check(
    fc.property(six(near), ([x1, y1, x2, y2, x3, y3]) => {
      const triangle = (painter) => fillTriangle(painter, x1, y1, x2, y2, x3, y3);
      const withLines = ink((painter) => {
        triangle(painter);
        drawLine(painter, x2, y2, x1, y1);
        drawLine(painter, x2, y2, x3, y3);
        drawLine(painter, x1, y1, x3, y3);
      });
      expect(withLines).toEqual(ink(triangle));
    }),
  );
});

/** The pixels that cannot be reached from the corner without crossing the outline. */
function enclosedBy(outline) {
  const outside = new Set([0]);
  for (const at of outside) {
    for (const next of [at - 1, at + 1, at - SIZE, at + SIZE]) if (outline[next] === false) outside.add(next);
  }
  return outline.map((_, index) => !outside.has(index));
}

test.each([
  ['an ellipse', fillArc, drawArc, 0, 360],
  ['a rounded rectangle', fillRoundRect, drawRoundRect, 9, 6],
])('the fill of %s stays within its outline and leaves no gap', (_, fill, draw, fifth, sixth) => {
  for (let width = 1; width < 24; width++) {
    for (let height = 1; height < 24; height += 2) {
      const outline = ink((painter) => draw(painter, 2, 2, width, height, fifth, sixth));
      const filled = ink((painter) => fill(painter, 2, 2, width, height, fifth, sixth));
      expect(filled.map((on, index) => on || outline[index])).toEqual(enclosedBy(outline));
      const columns = new Set(outline.flatMap((on, index) => (on ? [index % SIZE] : [])));
      const rows = new Set(outline.flatMap((on, index) => (on ? [Math.floor(index / SIZE)] : [])));
      expect([columns.size, rows.size]).toEqual([width + 1, height + 1]);
    }
  }
});

test('45 degrees points at the corner of a wide box', () => {
  const rows = drawn(16, 4, (painter) => fillArc(painter, 0, 0, 16, 4, 45, 45));
  expect(rows.slice(0, 2)).toEqual(['........#####...', '........##......']);
});

test('a polygon that crosses itself is filled by the even-odd rule', () => {
  const rows = drawn(21, 21, (painter) => fillPolygon(painter, [10, 0, 17, 20, 0, 7, 20, 7, 3, 20]));
  expect([rows[4][10], rows[10][10]]).toEqual(['#', '.']);
});

test('blending rounds each channel to the nearest', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  check(
    fc.property(byte, byte, fc.integer({ min: 1, max: 255 }), (below, above, alpha) => {
      const gray = (value) => 0xff000000 | (value * 0x010101);
      expect(blend(gray(below), gray(above), alpha)).toBe(
        gray(Math.round((above * alpha + below * (255 - alpha)) / 255)),
      );
    }),
  );
});

test('blending over transparency keeps the colour, and adds up alpha', () => {
  expect(blend(0x00ffffff, 0xff0000, 0x80) >>> 0).toBe(0x80ff0000);
  expect(blend(0x800000ff | 0, 0xff0000, 0x80) >>> 0).toBe(0xc0aa0055);
});

test('alpha is cut down to the levels of the handset', () => {
  const sample = (table) => [0, 1, 128, 254, 255].map((alpha) => table[alpha]);
  expect(sample(midpAlphas(256))).toEqual([0, 1, 128, 254, 255]);
  expect(sample(midpAlphas(16))).toEqual([0, 17, 136, 238, 255]);
  expect(sample(midpAlphas(2))).toEqual([0, 0, 0, 0, 255]);
  expect(sample(nokiaAlphas(2))).toEqual([0, 255, 255, 255, 255]);
});

test.each([
  [24, 0xff123457],
  [18, 0xff103555],
  [16, 0xff103552],
  [12, 0xff113355],
  [8, 0xff002455],
  [4, 0xff222222],
  [1, 0xff000000],
])('a screen of %i bits keeps black and white, and rounds the rest', (bits, expected) => {
  const pixels = Int32Array.of(0xff000000, 0xffffffff, 0xff123457);
  reduceColors(pixels, { colorBits: bits });
  expect(pixels).toEqual(Int32Array.of(0xff000000, 0xffffffff, expected));
});
