/** Gregorian dates, to the minute. */
import { clamp } from '../drawing/rectangle.ts';

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

export type DatePart = 'year' | 'month' | 'day' | 'hour' | 'minute';
export type DateParts = Record<DatePart, number>;

function daysBeforeYear(year: number): number {
  const past = year - 1;
  const daysFromYearOneTo1970 = 719_162;
  return 365 * past + Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400) - daysFromYearOneTo1970;
}

function daysInMonth(year: number, month: number): number {
  if (month === 2) return daysBeforeYear(year + 1) - daysBeforeYear(year) - 337;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function partsOf(time: number): DateParts {
  const days = Math.floor(time / DAY_MS);
  const minutes = Math.floor((time - days * DAY_MS) / MINUTE_MS);
  let year = 1971 + Math.floor(days / 365.2425);
  while (daysBeforeYear(year) > days) year--;
  let month = 1;
  let day = days - daysBeforeYear(year) + 1;
  while (day > daysInMonth(year, month)) day -= daysInMonth(year, month++);
  return { year, month, day, hour: Math.floor(minutes / 60), minute: minutes % 60 };
}

/** A day that the month lacks becomes its last. */
export function timeOf({ year, month, day, hour, minute }: DateParts): number {
  let days = daysBeforeYear(year) + clamp(day, 1, daysInMonth(year, month)) - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(year, earlier);
  return days * DAY_MS + (hour * 60 + minute) * MINUTE_MS;
}

/** The least and the greatest value that one part can have, given the others. */
export function rangeOf(part: DatePart, { year, month }: DateParts): readonly [number, number] {
  const ranges = {
    year: [1, 9999],
    month: [1, 12],
    day: [1, daysInMonth(year, month)],
    hour: [0, 23],
    minute: [0, 59],
  } as const;
  return ranges[part];
}
