/** The phone's own screens show suites' names and stack traces, which break and shorten by rules of their own. */
import {
  type BreakRule,
  type Font,
  nextLine,
  oneLine,
} from '../../api/javax/microedition/lcdui/drawing/line-breaking.ts';

/** Where a line may break, best first: at a space, at the punctuation in a class name or path, and between camel-case words. */
const BREAKS = [/(?=\s)/g, /(?<=[./_$-])|(?=\()/g, /(?<=[a-z])(?=[A-Z])/g];

const atNameBoundaries: BreakRule = (text, start, limit) => {
  const [line, room] = [text.slice(start, limit + 1), limit - start];
  const ends = BREAKS.map((pattern) => [...line.matchAll(pattern)].findLast(({ index }) => index <= room)?.index ?? 0);
  return start + (ends.find((end) => end > room / 4) ?? 0);
};

/** Cuts a text to one line. A last number in brackets stays, since it may be all that tells two copies of a suite apart. */
export function shorten(text: string, font: Font, width: number): string {
  return oneLine(text, font, width, / \(\d{1,3}\)$/.exec(text)?.[0]);
}

/** Breaks a text into lines. The last one that is allowed is shortened. */
export function wrap(text: string, font: Font, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  let rest = text.trim();
  while (rest !== '' && lines.length < maxLines - 1) {
    const { end } = nextLine(rest, 0, font, width, false, atNameBoundaries);
    lines.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return rest === '' ? lines : [...lines, shorten(rest, font, width)];
}
