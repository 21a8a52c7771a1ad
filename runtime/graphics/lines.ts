import { fillSlope, SLOPE_UNIT } from './fill-loops.ts';
import type { Painter } from './painter.ts';

/** Up to this length, adding up a line's slope gives exactly the right pixels. */
export const MAX_STEPS = 0x8000;

/**
 * A line's pixels, a row at a time. Each row is worked out on its own, so the clip cannot shift a pixel, and a line
 * costs only the rows that show. It is the same line from either end.
 */
export class Edge {
  readonly top: number;
  readonly bottom: number;
  readonly steep: boolean;
  /** The pixels of the row last given to `visit`, inclusive. */
  first = 0;
  last = 0;
  private readonly topX: number;
  private readonly across: number;

  constructor(x1: number, y1: number, x2: number, y2: number) {
    this.top = Math.min(y1, y2);
    this.bottom = Math.max(y1, y2);
    this.topX = y1 <= y2 ? x1 : x2;
    this.across = y1 <= y2 ? x2 - x1 : x1 - x2;
    this.steep = Math.abs(this.across) < this.bottom - this.top;
  }

  /** Sets `first` and `last` for a row, if the line touches it. */
  visit(y: number): boolean {
    if (y < this.top || y > this.bottom) return false;
    const row = y - this.top;
    const rise = this.bottom - this.top;
    const run = Math.abs(this.across);
    const near = this.steep ? driftAt(row, rise, run) : stepsUntil(row, run, rise);
    const far = this.steep ? near : stepsUntil(row + 1, run, rise) - 1;
    this.first = this.across < 0 ? this.topX - far : this.topX + near;
    this.last = this.across < 0 ? this.topX - near : this.topX + far;
    return true;
  }

  /** The exact x at which the line crosses a row. The line must not be horizontal. */
  crossing(y: number): number {
    return this.topX + ((y - this.top) * this.across) / (this.bottom - this.top);
  }
}

export function drawLine(painter: Painter, x1: number, y1: number, x2: number, y2: number): void {
  const across = Math.abs(x2 - x1);
  const down = Math.abs(y2 - y1);
  if (painter.dotted) strokeRows(painter, new Edge(x1, y1, x2, y2));
  else if (across === 0 || down === 0) painter.fillRect(Math.min(x1, x2), Math.min(y1, y2), across + 1, down + 1);
  else if (!painter.isOpaque || across + down > MAX_STEPS) strokeRows(painter, new Edge(x1, y1, x2, y2));
  else if (y1 < y2) stepDown(painter, x1 | 0, y1 | 0, (x2 - x1) | 0, down | 0);
  else stepDown(painter, x2 | 0, y2 | 0, (x1 - x2) | 0, down | 0);
}

function strokeRows(painter: Painter, edge: Edge): void {
  for (let y = Math.max(edge.top, painter.top); y < painter.bottom && edge.visit(y); y++) {
    painter.stroke(y, edge.first, edge.last, edge.steep);
  }
}

/** Paints the same pixels as `Edge` gives, one for each step along the line's longer axis. */
function stepDown(painter: Painter, x: number, y: number, across: number, down: number): void {
  const { pixels, width: stride } = painter.target;
  const { color } = painter;
  const sideways = across < 0 ? -1 : 1;
  const run = Math.imul(across, sideways);
  // The clip, as distances from the start in the line's own directions.
  const nearX = across < 0 ? x - painter.right + 1 : painter.left - x;
  const farX = across < 0 ? x - painter.left : painter.right - 1 - x;
  const nearY = painter.top - y;
  const farY = painter.bottom - 1 - y;
  const steep = run < down;
  const length = steep ? down : run;
  const breadth = steep ? run : down;
  const first = Math.max(steep ? nearY : nearX, stepsUntil(steep ? nearX : nearY, length, breadth) | 0);
  const end = Math.min((steep ? farY : farX) + 1, stepsUntil((steep ? farX : farY) + 1, length, breadth) | 0);
  if (first >= end) return;
  painter.written += end - first;

  const forward = steep ? stride : sideways;
  const aside = steep ? sideways : stride;
  const origin = (Math.imul(y, stride) + x) | 0;
  // This follows `driftAt`, but rounds up by less than a unit at each step. A true drift is a multiple of
  // `0.5 / length`, so a long line is painted in stretches that end before the error could tip a pixel.
  const slope = Math.ceil((breadth * SLOPE_UNIT) / length) | 0;
  const stretch = (SLOPE_UNIT / 4 / length) | 0;
  for (let step = first; step < end; step += stretch) {
    const drift = (step === 0 ? 0 : Math.ceil((step * SLOPE_UNIT * breadth) / length)) + SLOPE_UNIT / 2;
    const start = (origin + Math.imul(step, forward) + Math.imul(drift / SLOPE_UNIT, aside)) | 0;
    fillSlope(pixels, start, Math.min(stretch, end - step) | 0, forward, aside, drift & (SLOPE_UNIT - 1), slope, color);
  }
}

/** How far a line has drifted along its shorter axis, after some steps along its longer one. */
function driftAt(step: number, length: number, breadth: number): number {
  return Math.floor((step * breadth) / length + 0.5);
}

/** The first step at which a line has drifted this far, or the one after its last. */
function stepsUntil(drift: number, length: number, breadth: number): number {
  if (drift <= 0) return 0;
  return drift > breadth ? length + 1 : Math.ceil(((drift - 0.5) * length) / breadth);
}

/** Covers `width + 1` by `height + 1` pixels, each once, so that a translucent colour leaves no dark corners. */
export function drawRect(painter: Painter, x: number, y: number, width: number, height: number): void {
  if (width < 0 || height < 0) return;
  if (width === 0 || height === 0) {
    drawLine(painter, x, y, x + width, y + height);
    return;
  }
  drawLine(painter, x, y, x + width, y);
  drawLine(painter, x, y + height, x + width, y + height);
  if (height === 1) return;
  drawLine(painter, x, y + 1, x, y + height - 1);
  drawLine(painter, x + width, y + 1, x + width, y + height - 1);
}
