import { Edge, MAX_STEPS } from './lines.ts';
import type { Painter } from './painter.ts';
import { Scratch } from './scratch.ts';
import { putSpan } from './spans.ts';

const spanScratch = new Scratch();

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
  const edges = [new Edge(x1, y1, x2, y2), new Edge(x2, y2, x3, y3), new Edge(x3, y3, x1, y1)];
  if (Math.max(Math.abs(x2 - x1), Math.abs(x3 - x1), Math.abs(y2 - y1), Math.abs(y3 - y1)) > MAX_STEPS / 2) {
    for (let y = painter.top; y < painter.bottom; y++) fillTriangleRow(painter, edges, y);
    return;
  }
  // Edges end in the rows of the corners, so only the rows between those follow the slopes.
  fillTriangleRow(painter, edges, y1);
  if (y2 !== y1) fillTriangleRow(painter, edges, y2);
  if (y3 !== y1 && y3 !== y2) fillTriangleRow(painter, edges, y3);
  for (let index = 0; index < 3; index++) fillBetween(painter, edges[index], edges[(index + 1) % 3]);
}

function fillTriangleRow(painter: Painter, edges: readonly Edge[], y: number): void {
  if (y < painter.top || y >= painter.bottom) return;
  let first = painter.right;
  let last = -1;
  for (const edge of edges) {
    if (!edge.visit(y)) continue;
    first = Math.min(first, edge.first);
    last = Math.max(last, edge.last);
  }
  painter.span(y, first, last);
}

/** Fills the rows that both edges cross and in which neither ends. */
function fillBetween(painter: Painter, a: Edge, b: Edge): void {
  const top = Math.max(a.top + 1, b.top + 1, painter.top);
  const end = Math.min(a.bottom, b.bottom, painter.bottom);
  if (top >= end) return;
  const slopeA = a.slope;
  const slopeB = b.slope;
  let firstA = a.boundary(top, -1);
  let lastA = a.boundary(top, 1);
  let firstB = b.boundary(top, -1);
  let lastB = b.boundary(top, 1);
  const values = spanScratch.take(3 * (end - top));
  let length = 0;
  for (let y = top; y < end; y++) {
    length = putSpan(values, length, y, Math.floor(Math.min(firstA, firstB)), Math.floor(Math.max(lastA, lastB)));
    firstA += slopeA;
    lastA += slopeA;
    firstB += slopeB;
    lastB += slopeB;
  }
  painter.fillSpans({ values, length, x: 0 });
}

/** @param points The x and the y of each corner in turn. */
export function drawPolygon(painter: Painter, points: ArrayLike<number>): void {
  paintRows(painter, edgesOf(points), false);
}

/** Fills by the even-odd rule, edges included. */
export function fillPolygon(painter: Painter, points: ArrayLike<number>): void {
  paintRows(painter, edgesOf(points), true);
}

function edgesOf(points: ArrayLike<number>): Edge[] {
  const edges: Edge[] = [];
  for (let index = 0; index < points.length; index += 2) {
    const next = (index + 2) % points.length;
    edges.push(new Edge(points[index], points[index + 1], points[next], points[next + 1]));
  }
  return edges;
}

interface Span {
  readonly first: number;
  readonly last: number;
  readonly steep: boolean;
}

/** Paints each pixel once, however many edges meet there, because the colour may be translucent. */
function paintRows(painter: Painter, edges: readonly Edge[], filled: boolean): void {
  const top = edges.reduce((y, edge) => Math.min(y, edge.top), painter.bottom);
  const bottom = edges.reduce((y, edge) => Math.max(y, edge.bottom), -1);
  for (let y = Math.max(top, painter.top); y <= bottom && y < painter.bottom; y++) {
    const spans = filled ? insideSpans(edges, y) : [];
    for (const edge of edges) if (edge.visit(y)) spans.push({ first: edge.first, last: edge.last, steep: edge.steep });
    let unpainted = painter.left;
    for (const { first, last, steep } of spans.sort((a, b) => a.first - b.first)) {
      if (filled) painter.span(y, Math.max(first, unpainted), last);
      else painter.stroke(y, Math.max(first, unpainted), last, steep);
      unpainted = Math.max(unpainted, last + 1);
    }
  }
}

function insideSpans(edges: readonly Edge[], y: number): Span[] {
  const crossings = edges
    .filter((edge) => edge.top <= y && y < edge.bottom)
    .map((edge) => edge.crossing(y))
    .sort((a, b) => a - b);
  const spans: Span[] = [];
  for (let index = 0; index < crossings.length; index += 2) {
    spans.push({ first: Math.ceil(crossings[index]), last: Math.floor(crossings[index + 1]), steep: false });
  }
  return spans;
}
