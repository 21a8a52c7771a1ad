import { Edge } from './lines.ts';
import type { Painter } from './painter.ts';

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
