/**
 * The loops that put a region of `source` into `target`, from the index `to` on. The region has been clipped.
 *
 * Tiles and sprites are narrow, so a loop along each row spends half its time starting and stopping. Instead they go
 * down strips of eight columns, and finish what is left by rows. Masking an index with `0x3fffffff` changes nothing,
 * but tells V8 that it is not negative and that adding to it cannot overflow. That and the alpha are literals in the
 * strips because a bundle makes variables of a module's constants.
 */
import { type AlphaTable, blend } from './alpha.ts';
import type { Region } from './region.ts';
import { OPAQUE } from './surface.ts';

export function setRows(target: Int32Array, to: number, stride: number, source: Int32Array, region: Region): void {
  const { start, stepY, width, height } = region;
  if (width === stride && stepY === stride) target.set(source.subarray(start, start + width * height), to);
  else {
    for (let row = 0, from = start; row < height; row++, from += stepY) {
      target.set(source.subarray(from, from + width), to + row * stride);
    }
  }
}

/** Ignores the source's alpha. */
export function copyPixels(target: Int32Array, to: number, stride: number, source: Int32Array, region: Region): void {
  const { start, stepX, stepY, width, height } = region;
  let x = 0;
  for (; stepX === 1 && x + 8 <= width; x += 8) {
    for (let row = 0; row < height; row++) {
      const from = (start + x + Math.imul(row, stepY)) & 0x3fffffff;
      const at = (to + x + Math.imul(row, stride)) & 0x3fffffff;
      target[at] = source[from] | -0x1000000;
      target[at + 1] = source[from + 1] | -0x1000000;
      target[at + 2] = source[from + 2] | -0x1000000;
      target[at + 3] = source[from + 3] | -0x1000000;
      target[at + 4] = source[from + 4] | -0x1000000;
      target[at + 5] = source[from + 5] | -0x1000000;
      target[at + 6] = source[from + 6] | -0x1000000;
      target[at + 7] = source[from + 7] | -0x1000000;
    }
  }
  for (let row = 0; x < width && row < height; row++) {
    let from = start + row * stepY + x * stepX;
    for (let at = to + row * stride + x, end = at + width - x; at < end; at++, from += stepX)
      target[at] = source[from] | OPAQUE;
  }
}

/** For a source in which each pixel is either opaque, and therefore negative, or fully transparent. */
export function copyKeyedPixels(
  target: Int32Array,
  to: number,
  stride: number,
  source: Int32Array,
  region: Region,
): void {
  const { start, stepX, stepY, width, height } = region;
  let x = 0;
  for (; stepX === 1 && x + 8 <= width; x += 8) {
    for (let row = 0; row < height; row++) {
      const from = (start + x + Math.imul(row, stepY)) & 0x3fffffff;
      const at = (to + x + Math.imul(row, stride)) & 0x3fffffff;
      if (source[from] < 0) target[at] = source[from];
      if (source[from + 1] < 0) target[at + 1] = source[from + 1];
      if (source[from + 2] < 0) target[at + 2] = source[from + 2];
      if (source[from + 3] < 0) target[at + 3] = source[from + 3];
      if (source[from + 4] < 0) target[at + 4] = source[from + 4];
      if (source[from + 5] < 0) target[at + 5] = source[from + 5];
      if (source[from + 6] < 0) target[at + 6] = source[from + 6];
      if (source[from + 7] < 0) target[at + 7] = source[from + 7];
    }
  }
  for (let row = 0; x < width && row < height; row++) {
    let from = start + row * stepY + x * stepX;
    for (let at = to + row * stride + x, end = at + width - x; at < end; at++, from += stepX) {
      if (source[from] < 0) target[at] = source[from];
    }
  }
}

export function blendPixels(
  target: Int32Array,
  to: number,
  stride: number,
  source: Int32Array,
  region: Region,
  alphas: AlphaTable,
): void {
  const { start, stepX, stepY, width, height } = region;
  for (let row = 0; row < height; row++) {
    let from = start + row * stepY;
    for (let at = to + row * stride, end = at + width; at < end; at++, from += stepX) {
      const pixel = source[from];
      const alpha = alphas[pixel >>> 24];
      if (alpha === 255) target[at] = pixel | OPAQUE;
      else if (alpha !== 0) target[at] = blend(target[at], pixel, alpha);
    }
  }
}
