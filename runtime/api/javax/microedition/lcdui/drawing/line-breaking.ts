/** Breaks text into lines, for MIDP's screens and for the phone's own. */
import { isClusterBoundary, nextBoundary } from './clusters.ts';
import { lineCutter } from './direction.ts';

export interface Font {
  stringWidth(text: string): number;
}

/** Where to end a line that begins at `start` and overflows at `limit`. It gives `start` if there is no good place. */
export type BreakRule = (text: string, start: number, limit: number) => number;

/** A line of a longer text: its characters run from `start` to `end`, and the next line begins at `next`. */
export interface Line {
  readonly start: number;
  readonly end: number;
  readonly next: number;
}

const ELLIPSIS = '...';
/** Chinese and Japanese put no spaces between words, and may break between any two of these. */
const IDEOGRAPHIC = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]/;
const NEVER_FIRST = /[,.!?:;)\]、。，．！？：；）】》〉」』”’…ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ\udc00-\udfff]/;
const NEVER_LAST = /[([（【《〈「『“‘]/;
/** Thai vowels that are written after their consonant, or before it. */
const INSIDE_THAI_SYLLABLE = /[\u0e2f\u0e30\u0e32\u0e45\u0e46]$|^[\u0e40-\u0e44]/;
/** The characters whose width depends on their neighbours. */
const SHAPED = /[\u0300-\u036f\u0590-\u0e7f\ufb1d-\ufdff\ufe70-\ufefc]/;
const LINE_BREAK = /[\r\n]/;

function mayBreakBefore(text: string, index: number): boolean {
  const before = text[index - 1];
  const next = text[index];
  if (before === ' ' || before === '\t' || before === '\u200b') return true;
  if (NEVER_FIRST.test(next) || NEVER_LAST.test(before)) return false;
  return before === '-' || before === '/' || IDEOGRAPHIC.test(before) || IDEOGRAPHIC.test(next);
}

const betweenWords: BreakRule = (text, start, limit) => {
  let end = limit;
  while (end > start && !mayBreakBefore(text, end)) end--;
  return end;
};

/** Cuts a word that is too long for a line. Thai has no spaces between words, so it is often cut. */
function cutWord(text: string, start: number, limit: number): number {
  let end = limit;
  while (end > start && (!isClusterBoundary(text, end) || INSIDE_THAI_SYLLABLE.test(text.slice(end - 1, end + 1))))
    end--;
  return end > start ? end : nextBoundary(text, start, 1);
}

/** As `fittingEnd`, for text that can only be measured whole. It doubles its step until that is too far, then halves it. */
function shapedFittingEnd(text: string, start: number, font: Font, width: number): number {
  const fits = (end: number): boolean => {
    const line = text.slice(start, end);
    return end <= text.length && !LINE_BREAK.test(line) && font.stringWidth(line.trimEnd()) <= width;
  };
  let [end, step] = [start, 16];
  for (; fits(end + step); step *= 2) end += step;
  for (step >>= 1; step > 0; step >>= 1) if (fits(end + step)) end += step;
  return end;
}

/** The index of the first character from `start` that is a line break or passes the width, or else the text's length. */
function fittingEnd(text: string, start: number, font: Font, width: number): number {
  let used = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '\n' || character === '\r') return index;
    if (character >= '\u0300' && SHAPED.test(character)) return shapedFittingEnd(text, start, font, width);
    used += font.stringWidth(character);
    if (used > width && character !== ' ') return index;
  }
  return text.length;
}

/**
 * The longest line from `start` that fits the width. A word that is too long is cut, unless `keepWords` is set, when
 * the line is left empty. Spaces may hang over the edge.
 */
export function nextLine(
  text: string,
  start: number,
  font: Font,
  width: number,
  keepWords = false,
  findBreak = betweenWords,
): Line {
  const limit = fittingEnd(text, start, font, width);
  if (limit === text.length) return { start, end: limit, next: limit };
  if (LINE_BREAK.test(text[limit]))
    return { start, end: limit, next: limit + (text.startsWith('\r\n', limit) ? 2 : 1) };
  let end = findBreak(text, start, limit);
  if (end === start && !keepWords) end = cutWord(text, start, limit);
  return { start, end, next: end };
}

/** There is always a line, and a text that ends in a line break ends with an empty one. */
export function breakLines(text: string, font: Font, width: number): Line[] {
  let line = nextLine(text, 0, font, width);
  const lines = [line];
  while (line.end < text.length) {
    line = nextLine(text, line.next, font, width);
    lines.push(line);
  }
  return lines;
}

export function wrap(text: string, font: Font, width: number): string[] {
  const cut = lineCutter(text);
  return breakLines(text, font, width).map(({ start, end }) => cut(start, end).trimEnd());
}

export function widest(lines: readonly string[], font: Font): number {
  return lines.reduce((width, line) => Math.max(width, font.stringWidth(line)), 0);
}

/** The text up to its first line break, cut short if it is too wide, with an ellipsis and then `kept`. */
export function oneLine(text: string, font: Font, width: number, kept = ''): string {
  const [line] = text.split(LINE_BREAK, 1);
  if (font.stringWidth(line) <= width) return line;
  let end = fittingEnd(line, 0, font, width - font.stringWidth(ELLIPSIS + kept));
  while (!isClusterBoundary(line, end)) end--;
  return line.slice(0, end).trimEnd() + ELLIPSIS + kept;
}
