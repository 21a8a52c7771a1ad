import { platform } from '../../../core/context.ts';
import type { PaintingPort } from '../../../platform/drawing.ts';
import { Font } from './Font.ts';
import type { Image } from './Image.ts';

export const OPAQUE = 0xff000000 | 0;

/** The pixels from `left` and `top` up to, and not including, `right` and `bottom`. */
export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The state of a `Graphics`, in the coordinates of its image. Its own edges are the clip. */
export interface Pen extends Edges {
  readonly image: Image;
  /** What the clip can never grow past. */
  readonly limit: Edges;
  /** Whether this is the `Graphics` that `paint` is given. */
  readonly isDisplay: boolean;
  /** Where the suite's origin is while it has not translated. */
  readonly baseX: number;
  readonly baseY: number;
  /** Where the suite's origin is. */
  x: number;
  y: number;
  color: number;
  dotted: boolean;
  font: Font;
}

export function createPen(image: Image, area: Edges, baseX: number, baseY: number, isDisplay: boolean): Pen {
  const limit = { left: 0, top: 0, right: image.$width, bottom: image.$height };
  narrow(limit, limit, area.left, area.top, area.right, area.bottom);
  const { left, top, right, bottom } = limit;
  const font = Font.getDefaultFont();
  return {
    left,
    top,
    right,
    bottom,
    image,
    limit,
    isDisplay,
    baseX,
    baseY,
    x: baseX,
    y: baseY,
    color: OPAQUE,
    dotted: false,
    font,
  };
}

/** Sets `result` to the part of `bounds` that lies between the given edges. */
export function narrow(result: Edges, bounds: Edges, left: number, top: number, right: number, bottom: number): void {
  result.left = Math.min(Math.max(left, bounds.left), bounds.right) | 0;
  result.top = Math.min(Math.max(top, bounds.top), bounds.bottom) | 0;
  result.right = Math.max(Math.min(right, bounds.right), result.left) | 0;
  result.bottom = Math.max(Math.min(bottom, bounds.bottom), result.top) | 0;
}

/** Sets the clip to the part of `bounds` within a rectangle in the suite's coordinates. */
export function clip(pen: Pen, bounds: Edges, x: number, y: number, width: number, height: number): void {
  const left = (pen.x + x) | 0;
  const top = (pen.y + y) | 0;
  narrow(pen, bounds, left, top, left + width, top + height);
}

/** Readies the platform for one painting call with this pen. */
export function begin(pen: Pen, color = pen.color): PaintingPort {
  const { drawing } = platform();
  drawing.begin(pen.image.$handle.id, pen.left, pen.top, pen.right, pen.bottom, color, pen.dotted);
  return drawing;
}
