/**
 * A file of glyphs is a zlib stream. It holds the version, and then for each glyph: its UTF-16 code, or its id in a
 * shaped script's font, as the step from the one before (two bytes, low first); its advance, left, ascent, width and height (a signed byte each); and its
 * pixels, a bit each from the high bit, padded to a byte.
 */
import { unzlibSync, zlibSync } from 'fflate';
import { type Glyph, glyphOf } from './glyph.ts';

const VERSION = 1;
const HEADER_BYTES = 7;

export class GlyphFile {
  private readonly data: Int8Array;
  private readonly offsets = new Map<number, number>();

  constructor(file: Uint8Array) {
    const bytes = unzlibSync(file);
    if (bytes[0] !== VERSION) throw new Error(`A font file has version ${bytes[0]}, not ${VERSION}`);
    this.data = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 1, code = 0; at < bytes.length; at += HEADER_BYTES + Math.ceil((bytes[at + 5] * bytes[at + 6]) / 8)) {
      code += bytes[at] | (bytes[at + 1] << 8);
      this.offsets.set(code, at);
    }
  }

  glyph(code: number): Glyph | undefined {
    const at = this.offsets.get(code);
    if (at === undefined) return undefined;
    const [advance, left, ascent, width, height] = this.data.subarray(at + 2, at + HEADER_BYTES);
    return glyphOf({ advance, left, ascent, width, height }, (x, y) => {
      const bit = y * width + x;
      return (this.data[at + HEADER_BYTES + (bit >> 3)] & (0x80 >> (bit & 7))) !== 0;
    });
  }
}

export function encodeGlyphs(glyphs: ReadonlyMap<number, Glyph>): Uint8Array {
  const bytes = [VERSION];
  let previous = 0;
  for (const [code, { advance, left, ascent, width, height, ink }] of [...glyphs].sort(([a], [b]) => a - b)) {
    const packed = new Uint8Array(Math.ceil(ink.length / 8));
    for (const [bit, value] of ink.entries()) packed[bit >> 3] |= value << (7 - (bit & 7));
    bytes.push(code - previous, (code - previous) >> 8, advance, left, ascent, width, height, ...packed);
    previous = code;
  }
  return zlibSync(Uint8Array.from(bytes), { level: 9 });
}
