import { LOOPS_WASM } from './loops.generated.ts';

/** The runtime is compiled without any host's types. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

type RowLoop = (to: number, toStride: number, from: number, fromStride: number, width: number, rows: number) => void;

/**
 * What loops.wat exports. Each function gives the same pixels as the JavaScript that runs in its absence. Addresses,
 * strides and widths count pixels, and nothing may be empty.
 */
export interface SimdLoops {
  readonly memory: { readonly buffer: ArrayBuffer };
  fillRows(to: number, stride: number, width: number, rows: number, color: number): void;
  /** Paints the overlap of two bands from column `left` to column `right`, and returns how many pixels that is. */
  fillBand(
    to: number,
    stride: number,
    ends: number,
    limits: number,
    rows: number,
    left: number,
    right: number,
    color: number,
  ): number;
  /** Turns the insets of a rounded rectangle into the ends of the two bands of its outline. */
  traceSides(leftEnds: number, rightEnds: number, insets: number, rows: number, width: number): void;
  /** Paints a run of a `GlyphSheet`'s glyphs, and returns how many pixels of their boxes are in the clip. */
  fillGlyphs(
    origin: number,
    stride: number,
    sheet: number,
    places: number,
    count: number,
    pen: number,
    baseline: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    color: number,
  ): number;
  /** Masks pixels, and multiplies each channel by its scale over 2 ** 14. It may change three pixels more. */
  reduceChannels(start: number, length: number, mask: number, redBlueScales: number, alphaGreenScales: number): void;
  /** Ignores the source's alpha. Rows are at least eight pixels wide. */
  readonly copyRows: RowLoop;
  readonly copyKeyedRows: RowLoop;
  /** The target is opaque. */
  readonly blendRows: RowLoop;
}

/** Returns `null` in a browser that has no vector instructions, or has WebAssembly turned off. */
export function loadSimdLoops(): SimdLoops | null {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(LOOPS_WASM))).exports as SimdLoops;
  } catch {
    return null;
  }
}
