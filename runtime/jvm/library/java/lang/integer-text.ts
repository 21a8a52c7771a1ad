import type { JavaObject } from '../../../objects.ts';
import { exception, spendOnElements } from '../../binding/helpers.ts';
import { digit, isRadix } from './letters.ts';

export function badNumber(text: string | null): JavaObject {
  return exception('NumberFormatException', text ?? 'null');
}

/** Where the digits begin. Unlike Java SE since version 7, CLDC takes no plus sign. */
function checkDigits(text: string, radix: number): number {
  const start = text.startsWith('-') ? 1 : 0;
  spendOnElements(text.length);
  if (start === text.length) throw badNumber(text);
  for (let index = start; index < text.length; index++) {
    if (digit(text.charCodeAt(index), radix) < 0) throw badNumber(text);
  }
  return start;
}

/** Reads a byte, a short or an int, as the type's largest value says. */
export function parseInteger(text: string | null, radix: number, max: number): number {
  if (text === null) throw badNumber(text);
  checkDigits(text, radix);
  const value = Number.parseInt(text, radix);
  if (value > max || value < -max - 1) throw badNumber(text);
  return value | 0;
}

export function parseLong(text: string | null, radix: number): bigint {
  if (text === null) throw badNumber(text);
  const start = checkDigits(text, radix);
  const sign = start === 0 ? 1 : -1;
  let value = 0n;
  for (let index = start; index < text.length; index++) {
    value = value * BigInt(radix) + BigInt(sign * digit(text.charCodeAt(index), radix));
    if (value !== BigInt.asIntN(64, value)) throw badNumber(text);
  }
  return value;
}

/** A radix that is out of range means ten. */
export function formatInteger(value: number | bigint, radix: number): string {
  return value.toString(isRadix(radix) ? radix : 10);
}
