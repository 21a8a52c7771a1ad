import { platform, slot } from '../../../core/context.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { type Char, type Chars, substringOf, textOfChar, textOfChars } from './graphics-checks.ts';

const FACE_BITS = 0b1100000;
const SIZE_BITS = 0b0011000;
const STYLE_BITS = 0b0000111;

/** One object for each font, since suites compare them by identity. */
const fonts = slot('fonts', () => new Map<number, Font>());

/** One of the handset's fonts, and its measurements in pixels. Get one from `Font.getFont`. */
export class Font {
  static readonly STYLE_PLAIN = 0;
  static readonly STYLE_BOLD = 1;
  static readonly STYLE_ITALIC = 2;
  static readonly STYLE_UNDERLINED = 4;
  static readonly SIZE_SMALL = 8;
  static readonly SIZE_MEDIUM = 0;
  static readonly SIZE_LARGE = 16;
  static readonly FACE_SYSTEM = 0;
  static readonly FACE_MONOSPACE = 32;
  static readonly FACE_PROPORTIONAL = 64;
  static readonly FONT_STATIC_TEXT = 0;
  static readonly FONT_INPUT_TEXT = 1;

  /** @internal The face, style and size in one number. */
  readonly $id: number;
  /** @internal */
  readonly $height: number;
  /** @internal */
  readonly $baseline: number;

  /** @internal */
  constructor(id: number) {
    this.$id = id;
    this.$height = platform().drawing.fontHeight(id);
    this.$baseline = platform().drawing.fontBaseline(id);
  }

  static getDefaultFont(): Font {
    return fontWithId(0);
  }

  /** The font that the handset's own screens use for `FONT_STATIC_TEXT` or `FONT_INPUT_TEXT`. */
  static getFont(specifier: number): Font;
  /** @param style `STYLE_PLAIN`, or any of the other styles joined with `|`. */
  static getFont(face: number, style: number, size: number): Font;
  static getFont(face: number, style?: number, size = 0): Font {
    if (style === undefined) {
      if (face === Font.FONT_STATIC_TEXT || face === Font.FONT_INPUT_TEXT) return Font.getDefaultFont();
      throw new IllegalArgumentException(`${face} is not a font specifier`);
    }
    if (face & ~FACE_BITS || face === FACE_BITS) throw new IllegalArgumentException(`${face} is not a face`);
    if (size & ~SIZE_BITS || size === SIZE_BITS) throw new IllegalArgumentException(`${size} is not a size`);
    if (style & ~STYLE_BITS) throw new IllegalArgumentException(`${style} is not a style`);
    return fontWithId(face | style | size);
  }

  getFace(): number {
    return this.$id & FACE_BITS;
  }

  getSize(): number {
    return this.$id & SIZE_BITS;
  }

  getStyle(): number {
    return this.$id & STYLE_BITS;
  }

  isPlain(): boolean {
    return this.getStyle() === Font.STYLE_PLAIN;
  }

  isBold(): boolean {
    return (this.$id & Font.STYLE_BOLD) !== 0;
  }

  isItalic(): boolean {
    return (this.$id & Font.STYLE_ITALIC) !== 0;
  }

  isUnderlined(): boolean {
    return (this.$id & Font.STYLE_UNDERLINED) !== 0;
  }

  /** The distance from one line of text to the next. */
  getHeight(): number {
    return this.$height;
  }

  /** The distance from the top of a line to its baseline. */
  getBaselinePosition(): number {
    return this.$baseline;
  }

  charWidth(character: Char): number {
    return this.stringWidth(textOfChar(character));
  }

  charsWidth(characters: Chars, offset: number, length: number): number {
    return this.stringWidth(textOfChars(characters, offset, length));
  }

  /** The width of the text, with the space that follows its last character. */
  stringWidth(text: string): number {
    return platform().drawing.textWidth(this.$id, text);
  }

  substringWidth(text: string, offset: number, length: number): number {
    return this.stringWidth(substringOf(text, offset, length));
  }
}

function fontWithId(id: number): Font {
  const font = fonts().get(id) ?? new Font(id);
  fonts().set(id, font);
  return font;
}
