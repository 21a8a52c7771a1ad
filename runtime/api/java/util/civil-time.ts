/** Dates as Java calculates them: by the Julian calendar until 4 October 1582, and by the Gregorian after that. */

export interface CivilTime {
  /** 1 BC is year 0. */
  year: number;
  /** January is 0. */
  month: number;
  day: number;
  /** Sunday is 1. */
  weekday: number;
  /** Since midnight. */
  milliseconds: number;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** 15 October 1582. Days are counted from 1 January 1970, which was a Thursday. */
const FIRST_GREGORIAN_DAY = -141_427;
const THURSDAY = 5;

export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

/** The first day of a month, which is counted from January of year 0. */
function startOfMonth(months: number, isGregorian: boolean): number {
  // With years that begin in March, the leap day comes last and the months' lengths repeat every five.
  const year = Math.floor((months - 2) / 12);
  const julian = 365 * year + Math.floor(year / 4) + Math.floor((153 * modulo(months - 2, 12) + 2) / 5) - 719_470;
  return isGregorian ? julian + 2 - Math.floor(year / 100) + Math.floor(year / 400) : julian;
}

/** Milliseconds since 1970. Parts that are out of range carry over into the next larger. */
export function fromCivil({ year, month, day, milliseconds }: Omit<CivilTime, 'weekday'>): bigint {
  const daysBy = (isGregorian: boolean): number =>
    startOfMonth(12 * year + month, isGregorian) + day - 1 + Math.floor(milliseconds / DAY);
  const days = daysBy(daysBy(true) >= FIRST_GREGORIAN_DAY);
  return BigInt(days) * BigInt(DAY) + BigInt(modulo(milliseconds, DAY));
}

export function toCivil(time: bigint): CivilTime {
  const milliseconds = modulo(Number(time % BigInt(DAY)), DAY);
  const days = Number((time - BigInt(milliseconds)) / BigInt(DAY));
  const isGregorian = days >= FIRST_GREGORIAN_DAY;
  let months = 12 * 1970 + Math.floor((12 * days) / (isGregorian ? 365.2425 : 365.25)) + 1;
  while (startOfMonth(months, isGregorian) > days) months--;
  return {
    year: Math.floor(months / 12),
    month: modulo(months, 12),
    day: days - startOfMonth(months, isGregorian) + 1,
    weekday: modulo(days + THURSDAY - 1, 7) + 1,
    milliseconds,
  };
}

/** The year as it is written, whether AD or BC. */
export function yearOfEra(year: number): number {
  return year > 0 ? year : 1 - year;
}

export function clockTime(milliseconds: number): [hour: number, minute: number, second: number] {
  return [
    Math.floor(milliseconds / HOUR),
    Math.floor(milliseconds / MINUTE) % 60,
    Math.floor(milliseconds / SECOND) % 60,
  ];
}

export function twoDigits(value: number): string {
  return `${value}`.padStart(2, '0');
}
