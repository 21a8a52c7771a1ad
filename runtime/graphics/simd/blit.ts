import type { Painter } from '../painter.ts';
import { liesIn, type Region } from '../region.ts';
import type { AlphaUse } from '../surface.ts';
import type { SimdLoops } from './loops.ts';
import { STAGE, STAGE_LENGTH } from './pixel-memory.ts';

/** Copying whole rows of a source is quicker than picking pixels from them, unless they are this many times as long. */
const MAX_SLACK = 8;
/** For fewer pixels, copying costs more than it saves. */
const MIN_STAGED = 32;

/**
 * Draws a clipped region at an index of the painter's target. Returns false if it leaves that to JavaScript.
 * @param address Where the source is in the painter's memory, or 0.
 */
export function blitWithSimd(
  painter: Painter,
  to: number,
  source: Int32Array,
  address: number,
  region: Region,
  opacity: AlphaUse,
): boolean {
  const { memory, target, address: origin } = painter;
  const { start, stepX, stepY, width, height } = region;
  const hasLoop = opacity === 'blended' ? target.opacity === 'opaque' : opacity === 'keyed' || width >= 8;
  // A suite that tampers with its library can name any region, and the memory holds other suites' images.
  if (origin === 0 || !hasLoop || width > STAGE_LENGTH || !liesIn(region, source)) return false;
  const at = origin + to;
  if (address !== 0 && stepX === 1) {
    drawRows(memory.loops, opacity, at, target.width, address + start, stepY, width, height);
    return true;
  }
  if (width * height < MIN_STAGED) return false;
  // Any other region is put on the stage, a few rows at a time.
  const isDense = stepX === 1 && stepY >= width && stepY <= Math.min(MAX_SLACK * width, STAGE_LENGTH);
  const stride = isDense ? stepY : width;
  const stageRows = (STAGE_LENGTH / stride) | 0;
  for (let row = 0; row < height; row += stageRows) {
    const rows = Math.min(stageRows, height - row);
    const from = start + row * stepY;
    if (isDense) memory.words.set(source.subarray(from, from + (rows - 1) * stepY + width), STAGE);
    else pick(memory.words, source, from, stepX, stepY, width, rows);
    drawRows(memory.loops, opacity, at + row * target.width, target.width, STAGE, stride, width, rows);
  }
  return true;
}

function pick(
  words: Int32Array,
  source: Int32Array,
  start: number,
  stepX: number,
  stepY: number,
  width: number,
  rows: number,
): void {
  for (let row = 0, at = STAGE; row < rows; row++) {
    let from = start + row * stepY;
    for (const end = at + width; at < end; at++, from += stepX) words[at] = source[from];
  }
}

function drawRows(
  loops: SimdLoops,
  opacity: AlphaUse,
  to: number,
  toStride: number,
  from: number,
  fromStride: number,
  width: number,
  rows: number,
): void {
  if (opacity === 'blended') loops.blendRows(to, toStride, from, fromStride, width, rows);
  else if (opacity === 'keyed') loops.copyKeyedRows(to, toStride, from, fromStride, width, rows);
  else loops.copyRows(to, toStride, from, fromStride, width, rows);
}
