/**
 * Blends with WebAssembly's vector instructions, which are several times quicker than any JavaScript loop. They reach
 * only their own memory, so bands of whole rows are copied in and out.
 */
import { BLEND_ROWS_WASM } from './blend-rows.generated.ts';
import type { Region } from './region.ts';

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  blendRows(to: number, toStride: number, from: number, fromStride: number, width: number, rows: number): void;
}

interface Blender {
  readonly memory: Int32Array;
  readonly blendRows: Exports['blendRows'];
}

/** The most pixels in a band. The target's band is at the start of the memory, and the source's is in the middle. */
const BAND = 8000;
const SOURCE_BAND = 8192;
/** Copying costs more than it saves for fewer pixels than this, or for less than this share of each row. */
const MIN_PIXELS = 64;
const MIN_SHARE = 1 / 20;

let blender: Blender | null | undefined;

/** Returns `null` in a browser that has no vector instructions. */
function loadBlender(): Blender | null {
  try {
    const module = new WebAssembly.Module(Uint8Array.from(BLEND_ROWS_WASM));
    const { memory, blendRows } = new WebAssembly.Instance(module).exports as Exports;
    return { memory: new Int32Array(memory.buffer), blendRows };
  } catch {
    return null;
  }
}

/** Like `blendPixels`, for an opaque target and every level of alpha. Returns false if it leaves the work to that. */
export function blendWithSimd(
  target: Int32Array,
  to: number,
  stride: number,
  source: Int32Array,
  { start, stepX, stepY, width, height }: Region,
): boolean {
  const longestRow = Math.max(stride, stepY);
  if (stepX !== 1 || stepY < 0 || longestRow > BAND) return false;
  if (width * height < MIN_PIXELS || width < longestRow * MIN_SHARE) return false;
  if (blender === undefined) blender = loadBlender();
  if (blender === null) return false;
  const { memory, blendRows } = blender;
  const bandRows = (BAND / longestRow) | 0;
  for (let row = 0; row < height; row += bandRows) {
    const rows = Math.min(bandRows, height - row);
    const at = to + row * stride;
    const from = start + row * stepY;
    const length = (rows - 1) * stride + width;
    memory.set(target.subarray(at, at + length));
    memory.set(source.subarray(from, from + (rows - 1) * stepY + width), SOURCE_BAND);
    blendRows(0, 4 * stride, 4 * SOURCE_BAND, 4 * stepY, 4 * width, rows);
    target.set(memory.subarray(0, length), at);
  }
  return true;
}
