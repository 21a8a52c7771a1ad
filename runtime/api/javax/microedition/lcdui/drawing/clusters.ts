/** Where a text may be divided, by a line break or the caret, without breaking up what is read as one letter. */

/** Combining accents, the vowel signs and other marks of the scripts that the fonts have, and low surrogates. */
const ATTACHED = new RegExp(
  '[\\u0300-\\u036f\\u0591-\\u05bd\\u05bf\\u05c1\\u05c2\\u05c4\\u05c5\\u05c7' +
    '\\u0610-\\u061a\\u064b-\\u065f\\u0670\\u06d6-\\u06dc\\u06df-\\u06e4\\u06e7\\u06e8\\u06ea-\\u06ed' +
    '\\u0900-\\u0903\\u093a-\\u093c\\u093e-\\u094f\\u0951-\\u0957\\u0962\\u0963' +
    '\\u0981-\\u0983\\u09bc\\u09be-\\u09d7\\u09e2\\u09e3' +
    '\\u0e31\\u0e33-\\u0e3a\\u0e47-\\u0e4e\\u200c\\u200d\\udc00-\\udfff]',
);
/** A virama joins the consonants on both its sides. */
const CONJUNCT = /[\u094d\u09cd][\u0915-\u0939\u0995-\u09b9]/;

export function isClusterBoundary(text: string, index: number): boolean {
  if (index <= 0 || index >= text.length) return true;
  return !ATTACHED.test(text[index]) && !CONJUNCT.test(text.slice(index - 1, index + 1));
}

/** The next boundary from an index, forwards if `step` is 1 and backwards if it is -1, or else the end of the text. */
export function nextBoundary(text: string, index: number, step: 1 | -1): number {
  let next = index + step;
  while (!isClusterBoundary(text, next)) next += step;
  return Math.max(0, Math.min(next, text.length));
}
