/** What each of TextField's constraints lets a text be. */
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';

export const ANY = 0;
export const EMAILADDR = 1;
export const NUMERIC = 2;
export const PHONENUMBER = 3;
export const URL = 4;
export const DECIMAL = 5;
export const CONSTRAINT_MASK = 0xffff;
export const PASSWORD = 0x10000;
export const UNEDITABLE = 0x20000;
export const SENSITIVE = 0x40000;
export const NON_PREDICTIVE = 0x80000;
export const INITIAL_CAPS_WORD = 0x100000;
export const INITIAL_CAPS_SENTENCE = 0x200000;

const MODIFIERS = 0x3f0000;

export function checkConstraints(constraints: number): number {
  if ((constraints & ~MODIFIERS) >>> 0 > DECIMAL)
    throw new IllegalArgumentException(`${constraints} is not a constraint`);
  return constraints;
}

export function isLegal(text: string, constraints: number): boolean {
  switch (constraints & CONSTRAINT_MASK) {
    case NUMERIC:
      return /^(-?\d+)?$/.test(text) && Number(text) === (Number(text) | 0);
    case DECIMAL:
      return /^(-?(\d+(\.\d*)?|\.\d+))?$/.test(text);
    case PHONENUMBER:
      return /^[\d+*#pw() -]*$/.test(text);
    case ANY:
      return true;
    default:
      return !/[\r\n]/.test(text);
  }
}

/** Whether the user may type this text: it is legal, or is a sign or a point that still lacks its first digit. */
export function isLegalSoFar(text: string, constraints: number): boolean {
  return isLegal(text, constraints) || (!/\d/.test(text) && isLegal(`${text}0`, constraints));
}

export function isForNumbers(constraints: number): boolean {
  return [NUMERIC, DECIMAL, PHONENUMBER].includes(constraints & CONSTRAINT_MASK);
}
