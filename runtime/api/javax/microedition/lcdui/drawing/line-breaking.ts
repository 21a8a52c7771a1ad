/** Breaks text into lines, for MIDP's screens and for the phone's own. */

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

function mayBreakBefore(text: string, index: number): boolean {
  const before = text[index - 1];
  const next = text[index];
  if (before === ' ' || before === '\t') return true;
  if (NEVER_FIRST.test(next) || NEVER_LAST.test(before)) return false;
  return before === '-' || before === '/' || IDEOGRAPHIC.test(before) || IDEOGRAPHIC.test(next);
}

const betweenWords: BreakRule = (text, start, limit) => {
  let end = limit;
  while (end > start && !mayBreakBefore(text, end)) end--;
  return end;
};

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
  let used = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '\n' || character === '\r') {
      return { start, end: index, next: index + (text.startsWith('\r\n', index) ? 2 : 1) };
    }
    used += font.stringWidth(character);
    if (used <= width || character === ' ') continue;
    let end = findBreak(text, start, index);
    if (end === start && !keepWords) end = Math.max(index, start + 1);
    return { start, end, next: end };
  }
  return { start, end: text.length, next: text.length };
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
  return breakLines(text, font, width).map(({ start, end }) => text.slice(start, end).trimEnd());
}

export function widest(lines: readonly string[], font: Font): number {
  return lines.reduce((width, line) => Math.max(width, font.stringWidth(line)), 0);
}

/** The text up to its first line break, cut short if it is too wide, with an ellipsis and then `kept`. */
export function oneLine(text: string, font: Font, width: number, kept = ''): string {
  const [line] = text.split(/[\r\n]/, 1);
  if (font.stringWidth(line) <= width) return line;
  let room = width - font.stringWidth(ELLIPSIS + kept);
  let end = 0;
  for (; end < line.length; end++) {
    room -= font.stringWidth(line[end]);
    if (room < 0) break;
  }
  return line.slice(0, end).trimEnd() + ELLIPSIS + kept;
}
