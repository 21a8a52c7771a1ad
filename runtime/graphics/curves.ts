/**
 * Rounded rectangles and arcs. An ellipse is a rounded rectangle that consists only of corners.
 *
 * MIDP requires a fill to stay within its outline and to leave no gap, though the outline is one pixel larger. So the
 * fill is the true shape, and the outline is the edge of that shape extended one pixel to the right and down.
 */
import { drawRect } from './lines.ts';
import type { Painter } from './painter.ts';
import { Scratch } from './scratch.ts';
import { sectorReach, withinSector } from './sector.ts';
import { putSpan, type Spans } from './spans.ts';

interface RoundedBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly arcWidth: number;
  readonly arcHeight: number;
}

/** The inset of the rows above and below a box. It is more than half of any width. */
const OUTSIDE = 2 ** 30;
const [insetScratch, spanScratch] = [new Scratch(), new Scratch()];

export function fillRoundRect(
  painter: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  arcWidth: number,
  arcHeight: number,
): void {
  if (width <= 0 || height <= 0) return;
  const box = boxOf(x, y, width, height, arcWidth, arcHeight);
  const corner = cornerRows(box);
  painter.fillSpans(traceFill(painter, box, 0, corner));
  painter.fillRect(x, y + corner, width, height - 2 * corner);
  painter.fillSpans(traceFill(painter, box, height - corner, height));
}

export function drawRoundRect(
  painter: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  arcWidth: number,
  arcHeight: number,
): void {
  const box = boxOf(x, y, width, height, arcWidth, arcHeight);
  if (width <= 0 || height <= 0 || insetOf(box, 0) === 0) drawRect(painter, x, y, width, height);
  else if (painter.dotted) strokeSpans(painter, box, traceOutline(painter, box, 0, height + 1));
  else {
    const corner = cornerRows(box);
    painter.fillSpans(traceOutline(painter, box, 0, corner + 1));
    painter.fillRect(x, y + corner + 1, 1, height - 2 * corner - 1);
    painter.fillRect(x + width, y + corner + 1, 1, height - 2 * corner - 1);
    painter.fillSpans(traceOutline(painter, box, height - corner, height + 1));
  }
}

export function fillArc(
  painter: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  start: number,
  extent: number,
): void {
  if (width <= 0 || height <= 0 || extent === 0) return;
  const box = boxOf(x, y, width, height, width, height);
  painter.fillSpans(traceArc(painter, box, true, start, extent));
}

export function drawArc(
  painter: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  start: number,
  extent: number,
): void {
  if (width < 0 || height < 0 || extent === 0) return;
  const box = boxOf(x, y, width, height, width, height);
  strokeSpans(painter, box, traceArc(painter, box, false, start, extent));
}

function boxOf(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): RoundedBox {
  return {
    x,
    y,
    width,
    height,
    arcWidth: Math.min(Math.abs(arcWidth), width),
    arcHeight: Math.min(Math.abs(arcHeight), height),
  };
}

/** How many rows at the top, and at the bottom, may have an inset. At least one row lies between them. */
function cornerRows({ arcHeight }: RoundedBox): number {
  return Math.max(arcHeight - 1, 0) >> 1;
}

/** How many pixels the corners take from each end of a row of the fill. */
function insetOf({ height, arcWidth, arcHeight }: RoundedBox, row: number): number {
  if (row < 0 || row >= height) return OUTSIDE;
  const aboveCentre = arcHeight / 2 - (Math.min(row, height - 1 - row) + 0.5);
  if (aboveCentre <= 0.5 || arcWidth === 0) return 0;
  const sine = (2 * aboveCentre) / arcHeight;
  const inset = ((arcWidth / 2) * (1 - Math.sqrt(1 - sine * sine)) + 0.5) | 0;
  // However thin the shape, it reaches all four sides of its box.
  return Math.min(inset, (arcWidth - 1) >> 1);
}

/** The insets of `count` rows. The lower half mirrors the upper. */
function insetsOf(box: RoundedBox, firstRow: number, count: number): Int32Array {
  const insets = insetScratch.take(count);
  for (let index = 0; index < count; index++) {
    const mirror = box.height - 1 - 2 * firstRow - index;
    insets[index] = mirror >= 0 && mirror < index ? insets[mirror] : insetOf(box, firstRow + index);
  }
  return insets;
}

/** The rows of the box from `firstRow` until `endRow`, as far as they show. */
function traceFill(painter: Painter, box: RoundedBox, firstRow: number, endRow: number): Spans {
  const { x, width } = box;
  const top = Math.max(box.y + firstRow, painter.top);
  const rows = Math.min(box.y + endRow, painter.bottom) - top;
  const insets = insetsOf(box, top - box.y, rows);
  const values = spanScratch.take(3 * rows);
  let length = 0;
  for (let row = 0; row < rows; row++)
    length = putSpan(values, length, top + row, insets[row], width - 1 - insets[row]);
  return { values, length, x };
}

function traceOutline(painter: Painter, box: RoundedBox, firstRow: number, endRow: number): Spans {
  const { x, width, height } = box;
  const top = Math.max(box.y + firstRow, painter.top);
  const rows = Math.min(box.y + endRow, painter.bottom) - top;
  const insets = insetsOf(box, top - box.y - 1, rows + 1);
  const values = spanScratch.take(6 * rows);
  let length = 0;
  for (let row = 0; row < rows; row++) {
    const above = insets[row];
    const here = insets[row + 1];
    const outer = height === 0 ? 0 : Math.min(above, here);
    const inner = innerInset(above, here);
    const right = rightEnd(width, above, here);
    if (inner > right - inner) length = putSpan(values, length, top + row, outer, Math.max(right - outer, 0));
    else {
      length = putSpan(values, length, top + row, outer, inner - 1);
      length = putSpan(values, length, top + row, right - inner + 1, right - outer);
    }
  }
  return { values, length, x };
}

/** Where the inside of an outline starts, given the insets of the fill in the row above and in this one. */
function innerInset(above: number, here: number): number {
  return above === here ? here + 1 : Math.max(above, here);
}

/** The column that an outline's insets count from on the right. Where the shape narrows, it is the fill's own. */
function rightEnd(width: number, above: number, here: number): number {
  return here > above ? width - 1 : width;
}

function strokeSpans(painter: Painter, box: RoundedBox, spans: Spans): void {
  if (!painter.dotted) {
    painter.fillSpans(spans);
    return;
  }
  const { values, length, x } = spans;
  for (let index = 0; index < length; index += 3) {
    const y = values[index];
    painter.stroke(y, x + values[index + 1], x + values[index + 2], isSteep(box, y - box.y));
  }
}

/** Whether the outline runs more down than across at this row. */
function isSteep(box: RoundedBox, row: number): boolean {
  const { width, height, arcWidth, arcHeight } = box;
  if (width === 0 || height === 0) return height > 0;
  const [above, here] = [insetOf(box, row - 1), insetOf(box, row)];
  const hasInside = 2 * innerInset(above, here) <= rightEnd(width, above, here);
  const aboveCentre = arcHeight / 2 - Math.min(row, height - row);
  return hasInside && 2 * aboveCentre * Math.sqrt(arcWidth * arcWidth + arcHeight * arcHeight) < arcHeight * arcHeight;
}

function traceArc(painter: Painter, box: RoundedBox, isFilled: boolean, start: number, extent: number): Spans {
  const trace = isFilled ? traceFill : traceOutline;
  // A fill is a pixel smaller than an outline.
  const lastRow = isFilled ? box.height - 1 : box.height;
  const lastColumn = isFilled ? box.width - 1 : box.width;
  if (Math.abs(extent) >= 360) return trace(painter, box, 0, lastRow + 1);
  const width = Math.max(box.width, 1);
  const height = Math.max(box.height, 1);
  // No pixel is more than one across and one down from the true ellipse.
  const radius = height / 2 + height / width + 1;
  const top = Math.max(lastRow / 2 - radius * sectorReach(start, extent, 90), 0) | 0;
  const bottom = Math.min(lastRow / 2 + radius * sectorReach(start, extent, 270), lastRow) | 0;
  const arcBox = { width, height, centreX: lastColumn / 2, centreY: box.y + lastRow / 2 };
  return withinSector(trace(painter, box, top, bottom + 1), arcBox, start, extent);
}
