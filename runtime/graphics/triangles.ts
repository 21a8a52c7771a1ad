import { Band } from './band.ts';
import { Edge, MAX_STEPS } from './lines.ts';
import type { Painter } from './painter.ts';

/** Which of a row's two ends in a band: its first column (0) or its last (1). */
type Side = 0 | 1;

const band = new Band();

/** Fills a triangle together with the lines that `drawLine` would draw between its corners. */
export function fillTriangle(
  painter: Painter,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  x3: number,
  y3: number,
): void {
  if (y1 > y2) fillTriangle(painter, x2, y2, x1, y1, x3, y3);
  else if (y2 > y3) fillTriangle(painter, x1, y1, x3, y3, x2, y2);
  else if (y1 === y3 || Math.max(Math.abs(x2 - x1), Math.abs(x3 - x1), y3 - y1) > MAX_STEPS / 2)
    fillRowByRow(painter, [new Edge(x1, y1, x2, y2), new Edge(x2, y2, x3, y3), new Edge(x1, y1, x3, y3)]);
  else {
    const top = Math.max(y1, painter.top);
    band.start(x1, top, Math.min(y3 + 1, painter.bottom) - top);
    traceTriangle(y1, x2 - x1, y2, x3 - x1, y3);
    painter.fillBand(band);
  }
}

/** The corners go from the top down, and the top one is in column 0. */
function traceTriangle(topY: number, middleX: number, middleY: number, bottomX: number, bottomY: number): void {
  const ends = band.ends.pixels;
  const bentSide = middleX * (bottomY - topY) < bottomX * (middleY - topY) ? 0 : 1;
  traceEdge(bentSide === 0 ? 1 : 0, 0, topY, bottomX, bottomY);
  traceEdge(bentSide, 0, topY, middleX, middleY);
  // Two edges meet in the middle corner's row, where the outer one counts.
  const row = middleY - band.top;
  const at = 2 * row + bentSide;
  const upper = row >= 0 && row < band.rows ? ends[at] : null;
  traceEdge(bentSide, middleX, middleY, bottomX, bottomY);
  if (upper !== null) ends[at] = bentSide === 0 ? Math.min(upper, ends[at]) : Math.max(upper, ends[at]);
}

/** Sets one end of each row that a line touches, to the column that `Edge` gives. */
function traceEdge(side: Side, topX: number, topY: number, bottomX: number, bottomY: number): void {
  const ends = band.ends.pixels;
  const firstY = Math.max(topY, band.top);
  const start = 2 * (firstY - band.top) + side;
  const end = 2 * Math.min(bottomY - band.top, band.rows - 1) + side;
  if (start > end) return;
  const least = Math.min(topX, bottomX);
  const most = Math.max(topX, bottomX);
  const across = bottomX - topX;
  const rise = bottomY - topY;
  if (rise === 0) {
    ends[start] = side === 0 ? least : most;
    return;
  }
  const slope = across / rise;
  const isSteep = Math.abs(across) < rise;
  const reach = isSteep ? 0 : (Math.abs(slope) - 1) * (side - 0.5);
  // Ties round away from the top end in a steep line, and towards it in another. A crossing is a multiple of
  // `0.5 / rise`, so half of that keeps rounding errors from tipping a tie.
  const tieBreak = (isSteep === across < 0 ? -0.25 : 0.25) / rise;
  let x = topX + (firstY - topY) * slope + 0.5 + reach + tieBreak;
  for (let at = start; at <= end; at += 2, x += slope) ends[at] = Math.floor(x);
  // A shallow line has only half a run in the rows where it ends.
  ends[start] = Math.min(Math.max(ends[start], least), most);
  ends[end] = Math.min(Math.max(ends[end], least), most);
}

/** For a triangle that is flat, or too large for its slopes to be added up. */
function fillRowByRow(painter: Painter, edges: readonly [upper: Edge, lower: Edge, long: Edge]): void {
  const { top, bottom } = edges[2];
  for (let y = Math.max(top, painter.top); y <= bottom && y < painter.bottom; y++) {
    const touching = edges.filter((edge) => edge.visit(y));
    painter.span(y, Math.min(...touching.map(({ first }) => first)), Math.max(...touching.map(({ last }) => last)));
  }
}
