import { blend } from '../alpha.ts';
import type { Painter } from '../painter.ts';
import { type Movable, newMovable } from '../simd/pixel-memory.ts';
import { type Glyph, inkAt } from './glyph.ts';

/** A glyph's record starts with its width, height, left, ascent and advance. */
const HEADER = 5;

/**
 * A font's glyphs, packed into one array so that a vector loop can paint a whole line. After its header, a glyph has
 * strips of eight columns. A strip has a number for each row, whose lowest bit is its leftmost pixel.
 */
export class GlyphSheet {
  private records: Movable = newMovable(2048);
  private used = 1;
  private readonly places = new Map<Glyph, number>();

  /** Where a glyph's record is, which is never 0. */
  placeOf(glyph: Glyph): number {
    return this.places.get(glyph) ?? this.add(glyph);
  }

  /** Paints the glyphs at the first `count` places, one after another. All of their boxes that shows counts as written. */
  draw(painter: Painter, places: Movable, count: number, x: number, baseline: number): void {
    const { memory, address, target, left, top, right, bottom, color } = painter;
    const sheet = memory.admit(this.records);
    const list = memory.admit(places);
    if (address !== 0 && sheet !== 0 && list !== 0 && count > 0 && painter.isOpaque) {
      const { loops } = memory;
      painter.written += loops.fillGlyphs(
        address,
        target.width,
        sheet,
        list,
        count,
        x,
        baseline,
        left,
        top,
        right,
        bottom,
        color,
      );
      return;
    }
    for (let index = 0, pen = x; index < count; index++) {
      const place = places.pixels[index];
      this.paint(painter, place, pen, baseline);
      pen += this.records.pixels[place + 4];
    }
  }

  private add(glyph: Glyph): number {
    const { width, height, left, ascent, advance } = glyph;
    const place = this.used;
    this.used += HEADER + Math.ceil(width / 8) * height;
    if (this.used > this.records.pixels.length) {
      const larger = newMovable(2 * this.used);
      larger.pixels.set(this.records.pixels);
      this.records = larger;
    }
    const records = this.records.pixels;
    records.set([width, height, left, ascent, advance], place);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        if (inkAt(glyph, x, y)) records[place + HEADER + (x >> 3) * height + y] |= 1 << (x & 7);
    }
    this.places.set(glyph, place);
    return place;
  }

  private paint(painter: Painter, place: number, pen: number, baseline: number): void {
    const records = this.records.pixels;
    const height = records[place + 1];
    const x = pen + records[place + 2];
    const y = baseline - records[place + 3];
    const left = Math.max(x, painter.left);
    const top = Math.max(y, painter.top);
    const right = Math.min(x + records[place], painter.right);
    const bottom = Math.min(y + height, painter.bottom);
    const { color } = painter;
    const alpha = color >>> 24;
    if (left >= right || top >= bottom || alpha === 0) return;
    painter.written += (right - left) * (bottom - top);
    const { pixels, width: stride } = painter.target;
    for (let column = x, strip = place + HEADER - y; column < right; column += 8, strip += height) {
      const shown = (0xff << Math.min(Math.max(left - column, 0), 8)) & (0xff >> Math.max(column + 8 - right, 0));
      for (let row = top; row < bottom; row++) {
        for (let bits = records[strip + row] & shown; bits !== 0; bits &= bits - 1) {
          const at = row * stride + column + 31 - Math.clz32(bits & -bits);
          pixels[at] = alpha === 255 ? color : blend(pixels[at], color, alpha);
        }
      }
    }
  }
}
