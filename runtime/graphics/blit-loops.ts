/** The loops that put a clipped region of `source` into `target`, from the index `to` on, where `simd/` cannot. */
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
  for (let row = 0; row < height; row++) {
    let from = start + row * stepY;
    for (let at = to + row * stride, end = at + width; at < end; at++, from += stepX)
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
  for (let row = 0; row < height; row++) {
    let from = start + row * stepY;
    for (let at = to + row * stride, end = at + width; at < end; at++, from += stepX) {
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
