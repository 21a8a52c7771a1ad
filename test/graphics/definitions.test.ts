/** The rasteriser's quick loops, against definitions that decide one pixel at a time. */
import fc from 'fast-check';
import { drawArc, drawRoundRect, fillArc, fillRoundRect } from '../../runtime/graphics/curves.ts';
import { drawLine } from '../../runtime/graphics/lines.ts';
import { Painter } from '../../runtime/graphics/painter.ts';
import { createSurface } from '../../runtime/graphics/surface.ts';
import { glyphOf, inkAt } from '../../runtime/graphics/text/glyph.ts';
import { GlyphSheet } from '../../runtime/graphics/text/glyph-sheet.ts';
import { fillTriangle } from '../../runtime/graphics/triangles.ts';
import { MEMORIES } from './pictures.ts';

const [WIDTH, HEIGHT] = [72, 20];
const within = (min, max) => fc.noBias(fc.integer({ min, max }));
const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 150 });
const clips = fc.oneof(
  fc.constant([0, 0, WIDTH, HEIGHT]),
  fc.tuple(within(0, 30), within(0, 8), within(0, 60), within(0, 20)),
);
const points = fc.oneof(
  { arbitrary: fc.tuple(within(-5, 30), within(-5, 25)), weight: 3 },
  fc.tuple(within(-30, 100), within(-30, 50)),
  fc.tuple(within(-20_000, 20_000), within(-20_000, 20_000)),
);
const boxes = fc.oneof(
  { arbitrary: fc.tuple(within(-8, 10), within(-8, 10), within(1, 80), within(1, 30)), weight: 9 },
  fc.tuple(within(-8, 10), within(-740, 10), within(1, 80), within(690, 750)),
);
const thinBoxes = fc.tuple(within(0, 10), within(-2, 2), within(1, 4), within(10, 22));

/** Checks the pixels that are drawn within a clip, and returns how many there are and how many were charged for. */
function compare(clip, draw, isInk, memory) {
  const painter = new Painter(createSurface(WIDTH, HEIGHT, -1), memory);
  painter.setClip(...clip);
  draw(painter);
  const { left, top, right, bottom, target, written } = painter;
  const wrong = [];
  let count = 0;
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const expected = x >= left && x < right && y >= top && y < bottom && isInk(x, y);
      if (expected) count++;
      if (expected !== (target.pixels[y * WIDTH + x] !== -1)) wrong.push([x, y]);
    }
  }
  expect(wrong).toEqual([]);
  return { count, written };
}

function expectShape(clip, draw, isInk) {
  for (const memory of MEMORIES) {
    const { count, written } = compare(clip, draw, isInk, memory);
    expect(written).toBe(count);
  }
}

/** A line has a pixel for each step along its longer axis. Halves round away from its top end. */
function isOnLine([x1, y1], [x2, y2], x, y) {
  if (y1 > y2) return isOnLine([x2, y2], [x1, y1], x, y);
  const [run, rise] = [Math.abs(x2 - x1), y2 - y1];
  const [across, down] = [x2 < x1 ? x1 - x : x - x1, y - y1];
  if (across < 0 || across > run || down < 0 || down > rise) return false;
  if (run < rise) return across === Math.round((down * run) / rise);
  return run === 0 || down === Math.round((across * rise) / run);
}

test('a line has the nearest pixel at each step', () => {
  check(clips, points, points, (clip, from, to) =>
    expectShape(
      clip,
      (painter) => drawLine(painter, ...from, ...to),
      (x, y) => isOnLine(from, to, x, y),
    ),
  );
});

test.each([724, 725, 2048, 30_001])('a line of length %d stays exact across a wide image', (length) => {
  for (const rise of [1, 3, 7, 8]) {
    const painter = new Painter(createSurface(length + 1, rise + 1, -1));
    drawLine(painter, length, 0, 0, rise);
    const { pixels, width } = painter.target;
    const isInk = (index) => Math.floor(index / width) === Math.round(((length - (index % width)) * rise) / length);
    expect(pixels.findIndex((pixel, index) => (pixel !== -1) !== isInk(index))).toBe(-1);
  }
});

test('a rectangle has its width and its height', () => {
  check(clips, fc.oneof(boxes, thinBoxes), (clip, [left, top, width, height]) =>
    expectShape(
      clip,
      (painter) => painter.fillRect(left, top, width, height),
      (x, y) => x >= left && x < left + width && y >= top && y < top + height,
    ),
  );
});

test('a triangle is its edges, and the pixels that are on the same side of all three', () => {
  check(clips, points, points, points, (clip, a, b, c) => {
    const edges = [a, b, c].map((from, index, all) => [from, all[(index + 1) % 3]]);
    const side = ([[x1, y1], [x2, y2]], x, y) => Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
    expectShape(
      clip,
      (painter) => fillTriangle(painter, ...a, ...b, ...c),
      (x, y) =>
        edges.some(([from, to]) => isOnLine(from, to, x, y)) ||
        Math.abs(side(edges[0], x, y) + side(edges[1], x, y) + side(edges[2], x, y)) === 3,
    );
  });
});

function roundedFill([left, top, width, height], arcWidth, arcHeight) {
  const [a, b] = [Math.min(arcWidth, width) / 2, Math.min(arcHeight, height) / 2];
  const insets = Array.from({ length: height }, (_, row) => {
    const up = b - Math.min(row, height - 1 - row) - 0.5;
    if (up <= 0.5 || a === 0) return 0;
    return Math.min(Math.round(a * (1 - Math.sqrt(1 - (up / b) * (up / b)))), Math.ceil(a) - 1);
  });
  return (x, y) => x >= left + insets[y - top] && x < left + width - insets[y - top];
}

/** The edge of a fill that has been extended one pixel to the right and down. */
function outlineOf(isFilled) {
  const has = (x, y) => isFilled(x, y) || isFilled(x - 1, y) || isFilled(x, y - 1);
  return (x, y) => has(x, y) && !(isFilled(x, y) && has(x - 1, y) && has(x + 1, y) && has(x, y - 1) && has(x, y + 1));
}

test.each([
  ['fillRoundRect', fillRoundRect, (isFilled) => isFilled],
  ['drawRoundRect', drawRoundRect, outlineOf],
])('%s follows its corners', (_, draw, inkOf) => {
  check(clips, boxes, within(0, 40), within(0, 40), (clip, box, arcWidth, arcHeight) => {
    const isFilled = roundedFill(box, arcWidth, arcHeight);
    // With no corners it is a plain rectangle, whose outline has its bottom right pixel too.
    fc.pre(draw === fillRoundRect || !isFilled(box[0], box[1]));
    expectShape(clip, (painter) => draw(painter, ...box, arcWidth, arcHeight), inkOf(isFilled));
  });
});

const sine = (degrees) => Math.round(Math.sin((degrees * Math.PI) / 180) * 2 ** 24);
const angles = fc.oneof(
  within(-359, 359),
  within(-7, 7).map((eighths) => 45 * eighths),
);

test.each([
  ['fillArc', fillArc, (isFilled) => isFilled, -0.5],
  ['drawArc', drawArc, outlineOf, 0],
])('%s is the part of an ellipse from one angle to another, both included', (_, draw, inkOf, shift) => {
  check(clips, fc.oneof(boxes, thinBoxes), angles, angles.filter(Boolean), (clip, box, start, extent) => {
    const [left, top, width, height] = box;
    const isOnEllipse = inkOf(roundedFill(box, width, height));
    const [from, to] = [Math.min(start, start + extent), Math.max(start, start + extent)];
    const [fromX, fromY, toX, toY] = [from + 90, from, to + 90, to].map(sine);
    const isInk = (x, y) => {
      const [right, up] = [(x - left - width / 2 - shift) * height, (top + height / 2 + shift - y) * width];
      const [isAfter, isBefore] = [fromX * up >= fromY * right, toX * up <= toY * right];
      return (to - from > 180 ? isAfter || isBefore : isAfter && isBefore) && isOnEllipse(x, y);
    };
    expectShape(clip, (painter) => draw(painter, ...box, start, extent), isInk);
  });
});

test('a run of glyphs paints their ink, and counts their boxes as written', () => {
  const boxes = fc.record({
    advance: within(0, 12),
    left: within(-3, 3),
    ascent: within(-2, 12),
    width: within(0, 20),
    height: within(0, 12),
  });
  const sheet = new GlyphSheet();
  check(clips, within(-25, 70), within(-6, 28), fc.array(boxes, { maxLength: 4 }), (clip, start, baseline, boxes) => {
    let pen = start;
    const placed = boxes.map((box) => {
      const glyph = glyphOf(box, (x, y) => (x * 5 + y * y) % 3 === 0);
      pen += box.advance;
      return { glyph, left: pen - box.advance + box.left, top: baseline - box.ascent };
    });
    const run = { pixels: Int32Array.from(placed, ({ glyph }) => sheet.placeOf(glyph)) };
    const reference = new Painter(createSurface(WIDTH, HEIGHT));
    reference.setClip(...clip);
    for (const { glyph, left, top } of placed) reference.fillRect(left, top, glyph.width, glyph.height);
    for (const memory of MEMORIES) {
      const { written } = compare(
        clip,
        (painter) => sheet.draw(painter, run, placed.length, start, baseline),
        (x, y) => placed.some(({ glyph, left, top }) => inkAt(glyph, x - left, y - top)),
        memory,
      );
      expect(written).toBe(reference.written);
    }
  });
});
