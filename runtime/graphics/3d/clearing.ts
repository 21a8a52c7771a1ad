/** Clears the visible part of a target's viewport. */
import { OPAQUE } from '../surface.ts';
import { FARTHEST, type Target, type TextureImage } from './render-state.ts';

/** A rectangle of an image, which may reach outside it, and which is stretched over the viewport. */
export interface Backdrop {
  readonly image: TextureImage;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly repeatsX: boolean;
  readonly repeatsY: boolean;
}

export function clearDepth(target: Target): void {
  if (target.depths) fill(target.depths, FARTHEST, target);
}

export function clearColor(target: Target, color: number): void {
  fill(target.pixels, target.hasAlpha ? color : color | OPAQUE, target);
}

/** @param color What lies outside an image that does not repeat. */
export function drawBackdrop(target: Target, backdrop: Backdrop, color: number): void {
  const { pixels, stride, left, top, right, bottom } = target;
  if (left >= right) return;
  const { texels, width, height } = backdrop.image;
  const border = target.hasAlpha ? color : color | OPAQUE;
  const columns = new Int32Array(right - left);
  for (let x = left; x < right; x++) {
    const column = backdrop.x + Math.floor(((x - target.x + 0.5) * backdrop.width) / target.width);
    columns[x - left] = wrap(column, width, backdrop.repeatsX);
  }
  for (let y = top, lastRow = -1; y < bottom; y++) {
    const place = backdrop.y + Math.floor(((y - target.y + 0.5) * backdrop.height) / target.height);
    const row = wrap(place, height, backdrop.repeatsY);
    const start = y * stride + left;
    if (row < 0) pixels.fill(border, start, start + columns.length);
    else if (row === lastRow) pixels.copyWithin(start, start - stride, start - stride + columns.length);
    else {
      for (let x = 0, from = row * width; x < columns.length; x++) {
        pixels[start + x] = columns[x] < 0 ? border : texels[from + columns[x]];
      }
    }
    lastRow = row;
  }
}

/** Returns -1 for a place outside an image that does not repeat. */
function wrap(place: number, size: number, repeats: boolean): number {
  if (repeats) return (((place % size) + size) % size) | 0;
  return place >= 0 && place < size ? place | 0 : -1;
}

function fill(buffer: Int32Array | Uint16Array, value: number, { stride, left, top, right, bottom }: Target): void {
  if (left >= right || top >= bottom) return;
  if (right - left === stride) buffer.fill(value, top * stride, bottom * stride);
  else for (let y = top; y < bottom; y++) buffer.fill(value, y * stride + left, y * stride + right);
}
