/** Rounded rectangles and arcs. */
import { Band, putRun } from './band.ts';
import { cornerRows, insetOf, insetsOf, type RoundedBox, roundedBox } from './corners.ts';
import { drawRect } from './lines.ts';
import { isSteep, traceSides } from './outline.ts';
import type { Painter } from './painter.ts';
import { sectorReach, traceSector } from './sector.ts';

/** A fill is the first alone. An outline's rows have a run in each. */
const [leftBand, rightBand] = [new Band(), new Band()];
/** A sector of up to half a turn is the first alone. */
const [sectorBand, reflexBand] = [new Band(), new Band()];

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
  const box = roundedBox(x, y, width, height, arcWidth, arcHeight);
  traceFill(painter, box, 0, height);
  painter.fillBand(leftBand);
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
  const box = roundedBox(x, y, width, height, arcWidth, arcHeight);
  if (width <= 0 || height <= 0 || insetOf(box, 0) === 0) drawRect(painter, x, y, width, height);
  else if (painter.dotted) strokeRows(painter, box, 0, height + 1);
  else {
    const corner = cornerRows(box.arcHeight);
    strokeRows(painter, box, 0, corner + 1);
    painter.fillRect(x, y + corner + 1, 1, height - 2 * corner - 1);
    painter.fillRect(x + width, y + corner + 1, 1, height - 2 * corner - 1);
    strokeRows(painter, box, height - corner, height + 1);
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
  if (Math.abs(extent) >= 360) {
    fillRoundRect(painter, x, y, width, height, width, height);
    return;
  }
  traceArc(painter, roundedBox(x, y, width, height, width, height), true, start, extent);
  painter.fillBand(leftBand, sectorBand);
  if (Math.abs(extent) > 180) painter.fillBand(leftBand, reflexBand);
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
  const box = roundedBox(x, y, width, height, width, height);
  if (Math.abs(extent) >= 360) {
    strokeRows(painter, box, 0, height + 1);
    return;
  }
  traceArc(painter, box, false, start, extent);
  strokeOutline(painter, box, sectorBand);
  if (Math.abs(extent) > 180) strokeOutline(painter, box, reflexBand);
}

/** Traces the rows of the box from `firstRow` until `endRow`, as far as they show. */
function traceFill(painter: Painter, box: RoundedBox, firstRow: number, endRow: number): void {
  const top = Math.max(box.y + firstRow, painter.top);
  const rows = Math.min(box.y + endRow, painter.bottom) - top;
  const ends = leftBand.start(box.x, top, rows);
  const insets = insetsOf(box, top - box.y, rows).pixels;
  const lastColumn = box.width - 1;
  for (let row = 0; row < rows; row++) {
    const inset = insets[row];
    putRun(ends, row, inset, lastColumn - inset);
  }
}

function traceOutline(painter: Painter, box: RoundedBox, firstRow: number, endRow: number): void {
  const top = Math.max(box.y + firstRow, painter.top);
  const rows = Math.min(box.y + endRow, painter.bottom) - top;
  leftBand.start(box.x, top, rows);
  rightBand.start(box.x, top, rows);
  traceSides(painter.memory, box, leftBand, rightBand);
}

function strokeRows(painter: Painter, box: RoundedBox, firstRow: number, endRow: number): void {
  traceOutline(painter, box, firstRow, endRow);
  strokeOutline(painter, box);
}

function strokeOutline(painter: Painter, box: RoundedBox, within?: Band): void {
  strokeBand(painter, box, leftBand, within);
  strokeBand(painter, box, rightBand, within);
}

function strokeBand(painter: Painter, box: RoundedBox, band: Band, within = band): void {
  if (painter.dotted)
    band.forEachRun(within, (y, first, last) => painter.stroke(y, first, last, isSteep(box, y - box.y)));
  else painter.fillBand(band, within);
}

function traceArc(painter: Painter, box: RoundedBox, isFilled: boolean, start: number, extent: number): void {
  const trace = isFilled ? traceFill : traceOutline;
  // A fill is a pixel smaller than an outline.
  const lastRow = isFilled ? box.height - 1 : box.height;
  const lastColumn = isFilled ? box.width - 1 : box.width;
  const width = Math.max(box.width, 1);
  const height = Math.max(box.height, 1);
  // No pixel is more than one across and one down from the true ellipse.
  const radius = height / 2 + height / width + 1;
  const top = Math.max(lastRow / 2 - radius * sectorReach(start, extent, 90), 0) | 0;
  const bottom = Math.min(lastRow / 2 + radius * sectorReach(start, extent, 270), lastRow) | 0;
  const arcBox = { width, height, centreX: lastColumn / 2, centreY: box.y + lastRow / 2 };
  trace(painter, box, top, bottom + 1);
  traceSector(sectorBand, reflexBand, leftBand, arcBox, start, extent);
}
