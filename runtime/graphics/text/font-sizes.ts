/** The font sizes in `assets/fonts`, and which file holds which character. */

export interface FontSize {
  /** The height of a capital letter, which is also part of the files' names. */
  readonly size: number;
  readonly descent: number;
  readonly doubled: boolean;
  /** The smallest line height that it fits in. */
  readonly minLineHeight: number;
}

export const FONT_SIZES: readonly FontSize[] = [
  { size: 7, descent: 1, doubled: false, minLineHeight: 9 },
  { size: 9, descent: 1, doubled: false, minLineHeight: 12 },
  { size: 11, descent: 2, doubled: false, minLineHeight: 15 },
  { size: 14, descent: 3, doubled: false, minLineHeight: 19 },
  { size: 9, descent: 1, doubled: true, minLineHeight: 24 },
  { size: 11, descent: 2, doubled: true, minLineHeight: 28 },
  { size: 14, descent: 3, doubled: true, minLineHeight: 38 },
];

/** `han` also holds kana and full-width forms. Each set is read only when a text needs it. */
export type GlyphSet = 'proportional' | 'monospace' | 'han' | 'hangul' | 'accents';

export function glyphSetOf(code: number, monospace: boolean): GlyphSet {
  const within = (first: number, last: number): boolean => code >= first && code <= last;
  if (within(0x0300, 0x036f)) return 'accents';
  if (within(0xac00, 0xd7ff) || within(0x3130, 0x318f)) return 'hangul';
  if (within(0x2e80, 0x9fff) || within(0xf900, 0xfaff) || within(0xfe30, 0xfe6f) || within(0xff00, 0xffef))
    return 'han';
  return monospace ? 'monospace' : 'proportional';
}

/** Chinese is hard to read at 8 pixels, so it takes the next size as soon as the line is high enough. */
export function glyphSizeOf({ size }: FontSize, set: GlyphSet, lineHeight: number): number {
  return set === 'han' && size === 7 && lineHeight >= 10 ? 9 : size;
}

/** Whether the strokes of these glyphs are far enough apart to be thickened. */
export function canEmbolden({ size, doubled }: FontSize, set: string): boolean {
  return doubled || size > 9 || ['proportional', 'monospace', 'hebrew'].includes(set);
}

/** The path among the handset's assets, for a `GlyphSet` or the name of a shaped script. */
export function glyphFilePath(size: number, set: string): string {
  return `fonts/${set}-${size}.glyphs`;
}
