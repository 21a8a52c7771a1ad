/** Which way a text runs. The font orders the characters within a line, and screens need only each paragraph's side. */
import type { Rectangle } from './rectangle.ts';

const [LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK] = ['\u200e', '\u200f'];
/** Hebrew and Arabic, without Arabic's digits. */
const RIGHT_TO_LEFT = /[\u05be-\u05f4\u061b-\u064a\u066e-\u06d5\u06fa-\u077f\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;
const LEFT_TO_RIGHT = /[A-Za-z\u00c0-\u02b8\u0370-\u058f\u0900-\u1fff\u200e\u3040-\ud7ff]/;

/** As in Unicode's bidirectional algorithm, the first letter decides. */
export function isRightToLeft(text: string): boolean {
  const first = text.search(RIGHT_TO_LEFT);
  return first >= 0 && !LEFT_TO_RIGHT.test(text.slice(0, first));
}

/**
 * Returns a function that cuts a line out of a text. A line that would by itself run the other way than its paragraph
 * gets an invisible mark before it.
 */
export function lineCutter(text: string): (start: number, end: number) => string {
  if (!RIGHT_TO_LEFT.test(text)) return (start, end) => text.slice(start, end);
  return (start, end) => {
    const line = text.slice(start, end);
    const [paragraph] = text.slice(start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1).split('\n', 1);
    if (isRightToLeft(line) === isRightToLeft(paragraph)) return line;
    return (isRightToLeft(paragraph) ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK) + line;
  };
}

/** How far from the left of its room a line begins. */
export function indentOf(line: string, font: { stringWidth(text: string): number }, room: number): number {
  return isRightToLeft(line) ? room - font.stringWidth(line) : 0;
}

/** Returns a function that gives the `x` of something in a box, which is reflected if the box is mirrored. */
export function placer(
  box: Pick<Rectangle, 'x' | 'width'>,
  isMirrored: boolean,
): (offset: number, width: number) => number {
  return (offset, width) => box.x + (isMirrored ? box.width - offset - width : offset);
}
