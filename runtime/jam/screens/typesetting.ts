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

/** Breaks a text into lines: at spaces, else after the punctuation in a class name or a path, else anywhere. */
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

function breakOf(text: string, room: number): number {
  const line = text.slice(0, room + 1);
  if (line.includes('\n')) return line.indexOf('\n');
  if (room === text.length) return room;
  const atSpace = line.lastIndexOf(' ');
  if (atSpace > room / 3) return atSpace;
  const atPunctuation = Math.max(
    ...[...'./-_$'].map((mark) => line.lastIndexOf(mark, room - 1) + 1),
    line.lastIndexOf('('),
  );
  return Math.max(atSpace, atPunctuation) || room;
}
