/** Floats and doubles as Java writes and reads them. */
import { spendOnElements } from '../../../jvm/binding/helpers.ts';
import { badNumber } from './integer-text.ts';
import { trim } from './text.ts';

const DECIMAL = /^([+-]?)(?:(NaN|Infinity)|((?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?)[fFdD]?)$/;

/** Every float, and every point halfway between two, is a whole multiple of 2 to the power of minus this. */
const FLOAT_SCALE_BITS = 150n;
/** Such a point has fewer significant decimal digits than this. */
const FLOAT_DIGITS = 120;
const FLOAT_OVERFLOW = Number(1n << 128n);

/** @param shortest Gives the digits of a positive finite number, in the form of `toExponential`. */
function format(value: number, shortest: (magnitude: number) => string): string {
  if (!Number.isFinite(value)) return `${value}`;
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  const sign = value < 0 ? '-' : '';
  const [mantissa, power] = shortest(Math.abs(value)).split('e');
  const digits = mantissa.replace('.', '').replace(/0+$/, '');
  const exponent = Number(power);
  if (exponent < -3 || exponent >= 7) return `${sign}${digits[0]}.${digits.slice(1) || '0'}E${exponent}`;
  if (exponent < 0) return `${sign}0.${'0'.repeat(-exponent - 1)}${digits}`;
  return `${sign}${digits.slice(0, exponent + 1).padEnd(exponent + 1, '0')}.${digits.slice(exponent + 1) || '0'}`;
}

/** Java always shows two digits, and the second is exact: the smallest double is 4.9E-324, not 5.0E-324. */
function doubleDigits(magnitude: number): string {
  const shortest = magnitude.toExponential();
  return shortest.includes('.') ? shortest : magnitude.toExponential(1);
}

function floatDigits(magnitude: number): string {
  let decimals = 1;
  while (decimals < 8 && Math.fround(Number(magnitude.toExponential(decimals))) !== magnitude) decimals++;
  // `toExponential` rounds an exact half up, and Java rounds it to even.
  const [mantissa, power] = magnitude.toExponential(30).split('e');
  const isHalfAboveEven = /^[02468]50*$/.test(mantissa.slice(decimals + 1));
  return isHalfAboveEven ? `${mantissa.slice(0, decimals + 2)}e${power}` : magnitude.toExponential(decimals);
}

export function formatDouble(value: number): string {
  return format(value, doubleDigits);
}

export function formatFloat(value: number): string {
  return format(value, floatDigits);
}

function match(text: string): RegExpExecArray {
  spendOnElements(text.length);
  const parts = DECIMAL.exec(trim(text));
  if (!parts) throw badNumber(text);
  return parts;
}

export function parseDouble(text: string): number {
  const [, sign, word, numeral] = match(text);
  return Number(sign + (word ?? numeral));
}

/** Negative, zero or positive as `digits` times ten to the `exponent` is below, at or above a halfway point. */
function compareExactly(digits: string, exponent: number, halfway: number): number {
  const significant = digits.replace(/^0+/, '');
  const kept = significant.slice(0, FLOAT_DIGITS);
  const scale = BigInt(exponent + significant.length - kept.length);
  const decimal = (BigInt(kept) << FLOAT_SCALE_BITS) * (scale > 0n ? 10n ** scale : 1n);
  const binary = BigInt(halfway * Number(1n << FLOAT_SCALE_BITS)) * (scale < 0n ? 10n ** -scale : 1n);
  if (decimal !== binary) return decimal < binary ? -1 : 1;
  return /[1-9]/.test(significant.slice(FLOAT_DIGITS)) ? 1 : 0;
}

export function parseFloat32(text: string): number {
  const [, sign, word, numeral, whole, fraction = '', power = '0'] = match(text);
  if (word) return Number(sign + word);
  let magnitude = Number(numeral);
  const nearest = Math.min(Math.fround(magnitude), FLOAT_OVERFLOW);
  const other = 2 * magnitude - nearest;
  // Rounding twice goes wrong only if the first rounding, to a double, lands halfway between two floats.
  if (magnitude < FLOAT_OVERFLOW && other !== nearest && Math.fround(other) === other) {
    const side = compareExactly(whole + fraction, Number(power) - fraction.length, magnitude);
    if (side !== 0) magnitude = side < 0 ? Math.min(nearest, other) : Math.max(nearest, other);
  }
  return Math.fround(sign === '-' ? -magnitude : magnitude);
}
