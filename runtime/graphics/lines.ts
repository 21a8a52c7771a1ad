import type { Painter } from './painter.ts';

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
    let near: number;
    let far: number;
    if (this.steep) {
      near = Math.floor((row * run) / rise + 0.5);
      far = near;
    } else {
      near = row === 0 ? 0 : Math.ceil(((row - 0.5) * run) / rise);
      far = row === rise ? run : Math.ceil(((row + 0.5) * run) / rise) - 1;
    }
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
  if ((x1 === x2 || y1 === y2) && !painter.dotted) {
    painter.fillRect(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1);
    return;
  }
  const edge = new Edge(x1, y1, x2, y2);
  for (let y = Math.max(edge.top, painter.top); y < painter.bottom && edge.visit(y); y++) {
    painter.stroke(y, edge.first, edge.last, edge.steep);
  }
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
