/** The scripts that HarfBuzz shapes. Each has a file of OpenType layout tables, and files of glyphs by their ids. */

export interface Script {
  readonly name: string;
  readonly characters: RegExp;
  /** Whether its marks float clear of their letters. Rounding to pixels can make them touch. */
  readonly hasFloatingMarks: boolean;
}

export const SCRIPTS = [
  { name: 'arabic', characters: /[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]/, hasFloatingMarks: true },
  { name: 'hebrew', characters: /[\u0590-\u05ff\ufb1d-\ufb4f]/, hasFloatingMarks: false },
  { name: 'thai', characters: /[\u0e00-\u0e7f]/, hasFloatingMarks: true },
  { name: 'devanagari', characters: /[\u0900-\u097f]/, hasFloatingMarks: false },
  { name: 'bengali', characters: /[\u0980-\u09ff]/, hasFloatingMarks: false },
] as const satisfies readonly Script[];

/** By the height of a Latin capital. These scripts reach further up and down, so their em is smaller than Latin's. */
export const PIXELS_PER_EM: Readonly<Record<number, number>> = { 7: 10, 9: 12, 11: 14, 14: 17 };

export const layoutFilePath = ({ name }: Script): string => `fonts/${name}.layout`;

/** Maps a character and a combining accent to the one character that stands for both. */
export const COMPOSITIONS_PATH = 'fonts/compositions.json';
