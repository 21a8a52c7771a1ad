import type { BitmapFont } from '../../graphics/text/fonts.ts';

const ELLIPSIS = '...';

/** How many characters from the start of a text fit in a width. */
function fittingLength(text: string, font: BitmapFont, width: number): number {
  let length = 0;
  for (let used = 0; length < text.length; length++) {
    used += font.widthOf(text[length]);
    if (used > width) break;
  }
  return length;
}

/** Cuts a text to one line. A last word in brackets stays, since it may be all that tells two copies of a suite apart. */
export function shorten(text: string, font: BitmapFont, width: number): string {
  if (fittingLength(text, font, width) === text.length) return text;
  const ending = ELLIPSIS + (/ \(\d{1,3}\)$/.exec(text)?.[0] ?? '');
  return text.slice(0, fittingLength(text, font, width - font.widthOf(ending))).trimEnd() + ending;
}

/** Breaks a text into lines. The last one that is allowed is shortened. */
export function wrap(text: string, font: BitmapFont, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  let rest = text.trim();
  while (rest !== '' && lines.length < maxLines - 1) {
    const end = breakOf(rest, Math.max(1, fittingLength(rest, font, width)));
    lines.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return rest === '' ? lines : [...lines, shorten(rest, font, width)];
}

/** Where a line may end, best first: at a space, at the joints of a class name or a path, and between its words. */
const BREAKS = [/(?=\s)/g, /(?<=[./_$-])|(?=\()/g, /(?<=[a-z])(?=[A-Z])/g];

function breakOf(text: string, room: number): number {
  const line = text.slice(0, room + 1);
  if (line.includes('\n')) return line.indexOf('\n');
  if (room === text.length) return room;
  const ends = BREAKS.map((pattern) => [...line.matchAll(pattern)].findLast(({ index }) => index <= room)?.index ?? 0);
  return ends.find((end) => end > room / 4) ?? room;
}
