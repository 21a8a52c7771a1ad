/**
 * Letters and digits. CLDC requires Latin-1 and leaves the rest to the handset. Translated games convert text to upper
 * case for a bitmap font, so these blocks have case too. They are stable in Unicode, so all hosts agree.
 */
const CASED_BLOCKS = [
  [0x41, 0x7a],
  [0xc0, 0x17f], // Accented Latin
  [0x1a0, 0x1a1], // Vietnamese O with horn
  [0x1af, 0x1b0], // Vietnamese U with horn
  [0x386, 0x3ce], // Greek
  [0x400, 0x4ff], // Cyrillic
  [0x1ea0, 0x1ef9], // Vietnamese
];

const SHARP_S = 0xdf;

export const MIN_RADIX = 2;
export const MAX_RADIX = 36;

function hasCase(char: number): boolean {
  return CASED_BLOCKS.some(([first, last]) => char >= first && char <= last);
}

export function toLowerCase(char: number): number {
  if (char < 0x80) return char >= 0x41 && char <= 0x5a ? char + 0x20 : char;
  return hasCase(char) ? String.fromCharCode(char).toLowerCase().charCodeAt(0) : char;
}

export function toUpperCase(char: number): number {
  if (char < 0x80) return char >= 0x61 && char <= 0x7a ? char - 0x20 : char;
  const upper = hasCase(char) ? String.fromCharCode(char).toUpperCase() : '';
  return upper.length === 1 ? upper.charCodeAt(0) : char;
}

export function isLowerCase(char: number): boolean {
  return char === SHARP_S || toUpperCase(char) !== char;
}

export function isUpperCase(char: number): boolean {
  return toLowerCase(char) !== char;
}

export function isRadix(radix: number): boolean {
  return radix >= MIN_RADIX && radix <= MAX_RADIX;
}

/** The value of a digit, or -1 if it is not one in that radix. */
export function digit(char: number, radix: number): number {
  const letter = (char | 0x20) - 0x61;
  let value = MAX_RADIX;
  if (char >= 0x30 && char <= 0x39) value = char - 0x30;
  else if (letter >= 0) value = letter + 10;
  return isRadix(radix) && value < radix ? value : -1;
}
