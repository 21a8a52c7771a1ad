/**
 * The pieces that a line may break between: a word of English or one character of Chinese, each with the opening marks
 * before it, and the closing marks and spaces after it. So no line starts with a full stop or ends with an open quote.
 */
const PIECE = /[“（《]*(?:[^\s\u2e80-\uffef“”…]+|\S)[，。！？、：；）》”…]*\s*/g;

/** Breaks text into lines that fit a width, and at each `\n`. */
export function breakLines(text: string, width: number, widthOf: (text: string) => number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    for (const piece of paragraph.match(PIECE) ?? []) {
      // Only a word that is wider than a whole line is broken within.
      for (const part of widthOf(piece.trimEnd()) > width ? piece : [piece]) {
        if (line && widthOf((line + part).trimEnd()) > width) {
          lines.push(line.trimEnd());
          line = '';
        }
        line += part;
      }
    }
    return [...lines, line.trimEnd()];
  });
}
