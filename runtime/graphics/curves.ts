/**
 * Rounded rectangles and arcs. An ellipse is a rounded rectangle that consists only of corners.
 *
 * MIDP requires a fill to stay within its outline and to leave no gap, though the outline is one pixel larger. So the
 * fill is the true shape, and the outline is the edge of that shape extended one pixel to the right and down.
 */
import { drawRect } from './lines.ts';
import type { Painter } from './painter.ts';
import { Sector } from './sector.ts';

interface RoundedBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly arcWidth: number;
  readonly arcHeight: number;
}

/** Takes the pixels of one row, from `first` to `last` inclusive. */
type RowPainter = (y: number, first: number, last: number, steep: boolean) => void;

export function fillRoundRect(
  painter: Painter,
  x: number,
  y: number,
  width: number,
  height: number,
  arcWidth: number,
  arcHeight: number,
): void {
  traceFill(painter, boxOf(x, y, width, height, arcWidth, arcHeight), (row, first, last) =>
    painter.span(row, first, last),
  );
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
  else traceOutline(painter, box, (row, first, last, steep) => painter.stroke(row, first, last, steep));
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
  const box = boxOf(x, y, width, height, width, height);
  const fill: RowPainter = (row, first, last) => painter.span(row, first, last);
  if (extent !== 0) traceFill(painter, box, withinSector(painter, box, -0.5, start, extent, fill));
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
  const box = boxOf(x, y, width, height, width, height);
  const stroke: RowPainter = (row, first, last, steep) => painter.stroke(row, first, last, steep);
  if (extent !== 0) traceOutline(painter, box, withinSector(painter, box, 0, start, extent, stroke));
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

/** How many pixels the corners take from each end of a row of the fill; infinite above and below the box. */
function insetOf({ height, arcWidth, arcHeight }: RoundedBox, row: number): number {
  if (row < 0 || row >= height) return Number.POSITIVE_INFINITY;
  const aboveCentre = arcHeight / 2 - (Math.min(row, height - 1 - row) + 0.5);
  if (aboveCentre <= 0.5 || arcWidth === 0) return 0;
  const sine = (2 * aboveCentre) / arcHeight;
  const inset = Math.round((arcWidth / 2) * (1 - Math.sqrt(1 - sine * sine)));
  // However thin the shape, it reaches all four sides of its box.
  return Math.min(inset, Math.floor((arcWidth - 1) / 2));
}

function traceFill(painter: Painter, box: RoundedBox, paint: RowPainter): void {
  if (box.width <= 0) return;
  const end = Math.min(box.y + box.height, painter.bottom);
  for (let y = Math.max(box.y, painter.top); y < end; y++) {
    const inset = insetOf(box, y - box.y);
    paint(y, box.x + inset, box.x + box.width - 1 - inset, false);
  }
}

function traceOutline(painter: Painter, box: RoundedBox, paint: RowPainter): void {
  const { x, width, height } = box;
  if (width < 0 || height < 0) return;
  const end = Math.min(box.y + height + 1, painter.bottom);
  for (let y = Math.max(box.y, painter.top); y < end; y++) {
    if (width === 0 || height === 0) {
      paint(y, x, x + width, height > 0);
      continue;
    }
    const row = y - box.y;
    const twoAbove = insetOf(box, row - 2);
    const above = insetOf(box, row - 1);
    const here = insetOf(box, row);
    const below = insetOf(box, row + 1);
    // The insets of the grown shape, and of the pixels in it that have all four neighbours in it too.
    const left = Math.min(here, above);
    const right = Math.min(here, above + 1);
    const innerLeft = Math.max(left + 1, Math.min(above, twoAbove), Math.min(below, here), here);
    const innerRight = Math.max(right + 1, Math.min(above, twoAbove + 1), Math.min(below, here + 1), here + 1);
    if (innerLeft > width - innerRight) paint(y, x + left, x + width - right, false);
    else {
      const steep = isSteep(box, row);
      paint(y, x + left, x + innerLeft - 1, steep);
      paint(y, x + width - innerRight + 1, x + width - right, steep);
    }
  }
}

/** Whether the outline runs more down than across at this row. */
function isSteep({ height, arcWidth, arcHeight }: RoundedBox, row: number): boolean {
  const aboveCentre = arcHeight / 2 - Math.min(row, height - row);
  return 2 * aboveCentre * Math.sqrt(arcWidth * arcWidth + arcHeight * arcHeight) < arcHeight * arcHeight;
}

/** Passes on only the pixels between the two angles. `shift` moves the centre, since a fill is a pixel smaller. */
function withinSector(
  painter: Painter,
  box: RoundedBox,
  shift: number,
  start: number,
  extent: number,
  paint: RowPainter,
): RowPainter {
  if (Math.abs(extent) >= 360) return paint;
  const sector = new Sector(start, extent);
  const centreX = box.x + box.width / 2 + shift;
  const centreY = box.y + box.height / 2 + shift;
  // Angles are measured as if the box were square.
  const stretchX = Math.max(box.height, 1);
  const stretchY = Math.max(box.width, 1);
  return (y, first, last, steep) => {
    const end = Math.min(last + 1, painter.right);
    for (let x = Math.max(first, painter.left); x < end; x++) {
      if (sector.contains((x - centreX) * stretchX, (centreY - y) * stretchY)) paint(y, x, x, steep);
    }
  };
}
