import type { Assets } from '../../kernel/assets.ts';
import type { Painter } from '../painter.ts';
import { type Movable, newMovable } from '../simd/pixel-memory.ts';
import { FontFiles } from './font-files.ts';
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
import { GlyphSheet } from './glyph-sheet.ts';
import { doubled, emboldened, slanted } from './glyph-styles.ts';
import type { ShapedLine, Typeface } from './shaper/shaped-line.ts';

export interface FontStyle {
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly underlined?: boolean;
  readonly monospace?: boolean;
}

const SPACE = 0x20;
const TAB = 0x09;
/** Controls, the soft hyphen, zero-width marks, the byte-order mark, and the second half of a surrogate pair. */
const INVISIBLE = /[\p{Cc}\u00ad\u200b-\u200f\u2028-\u202e\u2060\u2066-\u2069\ufeff\udc00-\udfff]/u;
const EMPTY_GLYPH = glyphOf({ advance: 0, left: 0, ascent: 0, width: 0, height: 0 }, () => false);
/** Combining accents, the scripts in shaper/scripts.ts, and the marks that start right-to-left text. */
const NEEDS_SHAPING =
  /[\u0300-\u036f\u0590-\u077f\u0900-\u09ff\u0e00-\u0e7f\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;
const FIRST_SHAPED_CODE = 0x300;
/** How many characters of shaped lines a font keeps. Screens draw the same lines in every frame. */
const MAX_SHAPED_CHARACTERS = 20_000;
const RUN_LENGTH = 256;

/** The glyphs that are about to be drawn, by their places in a sheet. */
const run: Movable = newMovable(RUN_LENGTH);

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

export class BitmapFont implements Typeface {
  readonly height: number;
  /** From the top of the line. */
  readonly baseline: number;
  readonly size: number;
  readonly scale: number;
  private readonly fontSize: FontSize;
  private readonly files: FontFiles;
  /** Latin-1, by code. An array is quicker than the map, which has the rest. */
  private readonly latinGlyphs = new Array<Glyph | undefined>(256).fill(undefined);
  private readonly glyphs = new Map<number, Glyph>();
  private readonly sheet = new GlyphSheet();
  /** Where the sheet has the characters that need no shaping, or 0. They are divided as the glyphs are. */
  private readonly latinPlaces = new Int32Array(256);
  private readonly places = new Map<number, number>();
  private readonly scriptGlyphs = new Map<string, Glyph>();
  private readonly shapedLines = new Map<string, ShapedLine>();
  private shapedCharacters = 0;

  constructor(
    assets: Assets,
    lineHeight: number,
    private readonly style: FontStyle,
  ) {
    this.files = FontFiles.of(assets);
    this.fontSize = FONT_SIZES.findLast((fontSize) => fontSize.minLineHeight <= lineHeight) ?? FONT_SIZES[0];
    this.height = Math.max(lineHeight, this.fontSize.minLineHeight);
    this.size = this.fontSize.size;
    this.scale = this.fontSize.doubled ? 2 : 1;
    const spare = this.height - (this.size + this.fontSize.descent) * this.scale;
    this.baseline = this.size * this.scale + Math.ceil(spare / 2);
  }

  stringWidth(text: string): number {
    let width = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= FIRST_SHAPED_CODE && NEEDS_SHAPING.test(text[index])) return this.shaped(text).width;
      width += this.glyph(code).advance;
    }
    return width;
  }

  /** How far from the left of a line the caret is, when it follows `index` characters. */
  caretX(text: string, index: number): number {
    if (!NEEDS_SHAPING.test(text)) return this.stringWidth(text.slice(0, index));
    return this.shaped(text).carets[Math.min(index, text.length)];
  }

  /** Draws one line in the painter's colour, with the top left of the line at `x, y`. */
  draw(painter: Painter, text: string, x: number, y: number): void {
    const baseline = y + this.baseline;
    if (!this.drawUnshaped(painter, text, x, baseline)) this.drawShaped(painter, text, x, baseline);
    if (this.style.underlined)
      painter.fillRect(x, Math.min(baseline + 1, y + this.height - 1), this.stringWidth(text), 1);
  }

  has(code: number): boolean {
    return this.plainGlyph(code) !== undefined;
  }

  glyph(code: number): Glyph {
    return (code < 256 ? this.latinGlyphs[code] : this.glyphs.get(code)) ?? this.addGlyph(code);
  }

  scriptGlyph(script: string, id: number): Glyph {
    let glyph = this.scriptGlyphs.get(script + id);
    if (!glyph) {
      glyph = this.styled(this.files.glyphs(glyphFilePath(this.size, script)).glyph(id) ?? EMPTY_GLYPH, script, 0);
      this.scriptGlyphs.set(script + id, glyph);
    }
    return glyph;
  }

  /** Returns false, and draws nothing, if the text needs shaping. */
  private drawUnshaped(painter: Painter, text: string, x: number, baseline: number): boolean {
    if (text.length <= RUN_LENGTH) return this.drawRun(painter, text, x, baseline);
    if (NEEDS_SHAPING.test(text)) return false;
    for (let start = 0, pen = x; start < text.length; start += RUN_LENGTH) {
      const part = text.slice(start, start + RUN_LENGTH);
      this.drawRun(painter, part, pen, baseline);
      pen += this.stringWidth(part);
    }
    return true;
  }

  /** The same, for text that fits in one run. */
  private drawRun(painter: Painter, text: string, x: number, baseline: number): boolean {
    const { latinPlaces, sheet } = this;
    const entries = run.pixels;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      let place = code < 256 ? latinPlaces[code] : (this.places.get(code) ?? 0);
      if (place === 0) {
        if (NEEDS_SHAPING.test(text[index])) return false;
        place = sheet.placeOf(this.glyph(code));
        if (code < 256) latinPlaces[code] = place;
        else this.places.set(code, place);
      }
      entries[index] = place;
    }
    sheet.draw(painter, run, text.length, x, baseline);
    return true;
  }

  private drawShaped(painter: Painter, text: string, x: number, baseline: number): void {
    for (const placed of this.shaped(text).glyphs) {
      run.pixels[0] = this.sheet.placeOf(placed.glyph);
      this.sheet.draw(painter, run, 1, x + placed.x, baseline - placed.y);
    }
  }

  private shaped(text: string): ShapedLine {
    let line = this.shapedLines.get(text);
    if (!line) {
      if (this.shapedCharacters > MAX_SHAPED_CHARACTERS) {
        this.shapedLines.clear();
        this.shapedCharacters = 0;
      }
      line = this.files.shaper.layOut(text, this);
      this.shapedLines.set(text, line);
      this.shapedCharacters += text.length;
    }
    return line;
  }

  private addGlyph(code: number): Glyph {
    const glyph = this.characterGlyph(code === TAB ? SPACE : code);
    if (code < 256) this.latinGlyphs[code] = glyph;
    else this.glyphs.set(code, glyph);
    return glyph;
  }

  private characterGlyph(code: number): Glyph {
    if (INVISIBLE.test(String.fromCharCode(code))) return EMPTY_GLYPH;
    return this.styled(this.plainGlyph(code) ?? this.missingGlyphBox(), this.setOf(code), 1);
  }

  /** @param boldSpacing What bold adds to a glyph that is too dense to thicken. Joined letters must have none. */
  private styled(plain: Glyph, set: string, boldSpacing: number): Glyph {
    let glyph = this.fontSize.doubled ? doubled(plain) : plain;
    if (this.style.bold)
      glyph = canEmbolden(this.fontSize, set) ? emboldened(glyph) : { ...glyph, advance: glyph.advance + boldSpacing };
    return this.style.italic ? slanted(glyph) : glyph;
  }

  private setOf(code: number): GlyphSet {
    return glyphSetOf(code, this.style.monospace ?? false);
  }

  private plainGlyph(code: number): Glyph | undefined {
    const set = this.setOf(code);
    return this.files.glyphs(glyphFilePath(glyphSizeOf(this.fontSize, set, this.height), set)).glyph(code);
  }

  /** The box that is drawn for a character that the font lacks. */
  private missingGlyphBox(): Glyph {
    const { advance } = this.plainGlyph('0'.charCodeAt(0)) ?? EMPTY_GLYPH;
    const { size } = this.fontSize;
    const box = { advance, left: 0, ascent: size, width: advance - 1, height: size };
    return glyphOf(box, (x, y) => x === 0 || y === 0 || x === box.width - 1 || y === size - 1);
  }
}
