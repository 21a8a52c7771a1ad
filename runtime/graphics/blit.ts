import { type AlphaTable, EVERY_ALPHA } from './alpha.ts';
import { blendPixels, copyKeyedPixels, copyPixels, setRows } from './blit-loops.ts';
import type { Painter } from './painter.ts';
import { gather, type Region, regionAt, regionOf } from './region.ts';
import { blitWithSimd } from './simd/blit.ts';
import type { AlphaUse, Surface } from './surface.ts';

/** From this width on, `set` is quicker than a loop, though it needs a new view of each row. */
const WIDE_ROW = 32;

export function drawImage(painter: Painter, image: Surface, x: number, y: number): void {
  drawRegion(painter, image, regionOf(image, 0, 0, image.width, image.height), x, y);
}

export function drawRegion(painter: Painter, image: Surface, region: Region, x: number, y: number): void {
  // A surface that is drawn on itself is read before it is written.
  if (image === painter.target) drawArray(painter, image.pixels.slice(), image.opacity, region, x, y, EVERY_ALPHA);
  else {
    const address = painter.memory.admit(image);
    drawArray(painter, image.pixels, image.opacity, region, x, y, EVERY_ALPHA, address);
  }
}

/** @param address Where the source is in the painter's memory, if it is there. */
export function drawArray(
  painter: Painter,
  source: Int32Array,
  opacity: AlphaUse,
  region: Region,
  x: number,
  y: number,
  alphas: AlphaTable,
  address = 0,
): void {
  const shown = visiblePart(painter, region, x, y);
  if (!shown) return;
  const { pixels, width: stride } = painter.target;
  const to = (Math.max(y, painter.top) * stride + Math.max(x, painter.left)) | 0;
  if (opacity === 'blended') painter.blended += shown.width * shown.height;
  else painter.written += shown.width * shown.height;
  const isPlain = opacity !== 'blended' || alphas === EVERY_ALPHA;
  if (isPlain && blitWithSimd(painter, to, source, address, shown, opacity)) return;
  if (opacity === 'blended') blendPixels(pixels, to, stride, source, shown, alphas);
  else if (opacity === 'keyed') copyKeyedPixels(pixels, to, stride, source, shown);
  else if (opacity === 'opaque' && shown.stepX === 1 && shown.width >= WIDE_ROW)
    setRows(pixels, to, stride, source, shown);
  else copyPixels(pixels, to, stride, source, shown);
}

/** Draws pixels that need converting, and converts only those that show. */
export function drawConverted(
  painter: Painter,
  read: (index: number) => number,
  opacity: AlphaUse,
  region: Region,
  x: number,
  y: number,
  alphas: AlphaTable,
): void {
  const shown = visiblePart(painter, region, x, y);
  if (!shown) return;
  const rows = regionAt(0, shown.width, shown.width, shown.height, 0);
  drawArray(painter, gather(shown, read), opacity, rows, Math.max(x, painter.left), Math.max(y, painter.top), alphas);
}

/** Copies a rectangle of the painter's own surface. The two places may overlap. */
export function copyArea(
  painter: Painter,
  sourceX: number,
  sourceY: number,
  width: number,
  height: number,
  x: number,
  y: number,
): void {
  const { target } = painter;
  const area = regionOf(target, sourceX, sourceY, width, height);
  if (target.opacity !== 'opaque') {
    drawRegion(painter, target, area, x, y);
    return;
  }
  const shown = visiblePart(painter, area, x, y);
  if (!shown) return;
  const distance = (y - sourceY) * target.width + (x - sourceX);
  for (let done = 0; done < shown.height; done++) {
    const from = shown.start + (y > sourceY ? shown.height - 1 - done : done) * target.width;
    target.pixels.copyWithin(from + distance, from, from + shown.width);
  }
  painter.written += shown.width * shown.height;
}

function visiblePart(painter: Painter, region: Region, x: number, y: number): Region | null {
  const left = Math.max(x, painter.left);
  const top = Math.max(y, painter.top);
  const width = Math.min(x + region.width, painter.right) - left;
  const height = Math.min(y + region.height, painter.bottom) - top;
  if (!(width >= 1 && height >= 1)) return null;
  const { stepX, stepY } = region;
  const start = region.start + (left - x) * stepX + (top - y) * stepY;
  return { start: start | 0, stepX: stepX | 0, stepY: stepY | 0, width: width | 0, height: height | 0 };
}
