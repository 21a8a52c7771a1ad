import type { Assets } from '../../kernel/assets.ts';
import type { Painter } from '../painter.ts';
import {
  canEmbolden,
  FONT_SIZES,
  type FontSize,
  type GlyphSet,
  glyphFilePath,
  glyphSetOf,
  glyphSizeOf,
} from './font-sizes.ts';
import { type Glyph, glyphOf } from './glyph.ts';
import { GlyphFile } from './glyph-file.ts';
import { doubled, emboldened, slanted } from './glyph-styles.ts';

export interface FontStyle {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underlined?: boolean;
  readonly monospace?: boolean;
}

const SPACE = 0x20;
const TAB = 0x09;
/** Controls, the soft hyphen, zero-width marks, the byte-order mark, and the second half of a surrogate pair. */
const INVISIBLE = /[\p{Cc}\u00ad\u200b-\u200f\u2028-\u202e\u2060\ufeff\udc00-\udfff]/u;
const EMPTY_GLYPH = glyphOf({ advance: 0, left: 0, ascent: 0, width: 0, height: 0 }, () => false);

/** Inflated files, shared by every handset that has the same assets. */
const filesByAssets = new WeakMap<Assets, Map<string, GlyphFile>>();

/** The handset's fonts. It holds only caches. */
export class Fonts {
  private readonly fonts = new Map<string, BitmapFont>();

  constructor(private readonly assets: Assets) {}

  /** The largest font that fits this line height, or the smallest font if none fits. */
  get(lineHeight: number, style: FontStyle = {}): BitmapFont {
    const key = [lineHeight, !style.bold, !style.italic, !style.underlined, !style.monospace].join();
    const font = this.fonts.get(key) ?? new BitmapFont(this.assets, lineHeight, style);
    this.fonts.set(key, font);
    return font;
  }
}

export class BitmapFont {
  readonly height: number;
  /** From the top of the line. */
  readonly baseline: number;
  private readonly fontSize: FontSize;
  private readonly glyphs = new Map<number, Glyph>();

  constructor(
    private readonly assets: Assets,
    lineHeight: number,
    private readonly style: FontStyle,
  ) {
    this.fontSize = FONT_SIZES.findLast((fontSize) => fontSize.minLineHeight <= lineHeight) ?? FONT_SIZES[0];
    this.height = Math.max(lineHeight, this.fontSize.minLineHeight);
    const scale = this.fontSize.doubled ? 2 : 1;
    const spare = this.height - (this.fontSize.size + this.fontSize.descent) * scale;
    this.baseline = this.fontSize.size * scale + Math.ceil(spare / 2);
  }

  stringWidth(text: string): number {
    let width = 0;
    for (let index = 0; index < text.length; index++) width += this.glyph(text.charCodeAt(index)).advance;
    return width;
  }

  /** Draws one line in the painter's colour, with the top left of the line at `x, y`. */
  draw(painter: Painter, text: string, x: number, y: number): void {
    const baseline = y + this.baseline;
    let pen = x;
    for (let index = 0; index < text.length; index++) {
      const glyph = this.glyph(text.charCodeAt(index));
      painter.stencil(glyph.ink, pen + glyph.left, baseline - glyph.ascent, glyph.width, glyph.height);
      pen += glyph.advance;
    }
    if (this.style.underlined) painter.fillRect(x, Math.min(baseline + 1, y + this.height - 1), pen - x, 1);
  }

  private glyph(code: number): Glyph {
    let glyph = this.glyphs.get(code);
    if (!glyph) {
      glyph = this.styledGlyph(code === TAB ? SPACE : code);
      this.glyphs.set(code, glyph);
    }
    return glyph;
  }

  private styledGlyph(code: number): Glyph {
    if (INVISIBLE.test(String.fromCharCode(code))) return EMPTY_GLYPH;
    let glyph = this.plainGlyph(code) ?? this.missingGlyphBox();
    if (this.fontSize.doubled) glyph = doubled(glyph);
    if (this.style.bold)
      glyph = canEmbolden(this.fontSize, this.setOf(code))
        ? emboldened(glyph)
        : { ...glyph, advance: glyph.advance + 1 };
    return this.style.italic ? slanted(glyph) : glyph;
  }

  private setOf(code: number): GlyphSet {
    return glyphSetOf(code, this.style.monospace ?? false);
  }

  private plainGlyph(code: number): Glyph | undefined {
    const set = this.setOf(code);
    const path = glyphFilePath(glyphSizeOf(this.fontSize, set, this.height), set);
    const files = filesByAssets.get(this.assets) ?? new Map<string, GlyphFile>();
    const file = files.get(path) ?? new GlyphFile(this.assets.read(path));
    filesByAssets.set(this.assets, files.set(path, file));
    return file.glyph(code);
  }

  /** The box that is drawn for a character that the font lacks. */
  private missingGlyphBox(): Glyph {
    const { advance } = this.plainGlyph('0'.charCodeAt(0)) ?? EMPTY_GLYPH;
    const { size } = this.fontSize;
    const box = { advance, left: 0, ascent: size, width: advance - 1, height: size };
    return glyphOf(box, (x, y) => x === 0 || y === 0 || x === box.width - 1 || y === size - 1);
  }
}
