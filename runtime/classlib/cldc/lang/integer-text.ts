import { exception, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { digit, isRadix } from './letters.ts';

export function badNumber(text: string | null): JavaObject {
  return exception('NumberFormatException', text ?? 'null');
}

/** Where the digits begin. Unlike Java SE since version 7, CLDC takes no plus sign. */
function startOfDigits(text: string): number {
  const start = text.startsWith('-') ? 1 : 0;
  spendOnElements(text.length);
  if (start === text.length) throw badNumber(text);
  return start;
}

function digitAt(text: string, index: number, radix: number): number {
  const value = digit(text.charCodeAt(index), radix);
  if (value < 0) throw badNumber(text);
  return value;
}

/** Reads a byte, a short or an int, as the type's largest value says. */
export function parseInteger(text: string | null, radix: number, max: number): number {
  if (text === null) throw badNumber(text);
  const start = startOfDigits(text);
  let size = 0;
  for (let index = start; index < text.length; index++) size = size * radix + digitAt(text, index, radix);
  const value = start === 0 ? size : -size;
  if (value > max || value < -max - 1) throw badNumber(text);
  return value | 0;
}

export function parseLong(text: string | null, radix: number): bigint {
  if (text === null) throw badNumber(text);
  const start = startOfDigits(text);
  const sign = start === 0 ? 1 : -1;
  let value = 0n;
  for (let index = start; index < text.length; index++) {
    value = value * BigInt(radix) + BigInt(sign * digitAt(text, index, radix));
    if (value !== BigInt.asIntN(64, value)) throw badNumber(text);
  }
  return value;
}

/** A radix that is out of range means ten. */
export function formatInteger(value: number | bigint, radix: number): string {
  return value.toString(isRadix(radix) ? radix : 10);
}
