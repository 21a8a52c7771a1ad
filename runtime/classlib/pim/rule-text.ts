/** vCalendar 1.0's repeat rules, such as `W2 MO FR #10` and `YM1 5 MP1 2+ SU #0`. */
import * as v from 'valibot';
import { FREQUENCIES, monthBit, type RuleFields, ruleFieldsSchema, weekBit, weekdayBit } from './recurrence.ts';
import { readDate, writeDate } from './versit.ts';

const { DAILY, WEEKLY, MONTHLY, YEARLY } = FREQUENCIES;
const FREQUENCY_OF: Record<string, number> = { D: DAILY, W: WEEKLY, M: MONTHLY, Y: YEARLY };
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
const WEEKS = ['1+', '2+', '3+', '4+', '5+', '1-', '2-', '3-', '4-', '5-'];
const MONTHS = Array.from({ length: 12 }, (_, index) => String(index + 1));
/** For a rule that has neither a count nor an end. */
const DEFAULT_COUNT = 2;

function wordsFor(bits: number | undefined, words: string[], bitAt: (index: number) => number): string[] {
  return words.filter((_, index) => (bits ?? 0) & bitAt(index));
}

function patternOf(fields: RuleFields): (string | number)[] {
  const { INTERVAL = 1, DAY_IN_MONTH, DAY_IN_YEAR } = fields;
  const weekdays = wordsFor(fields.DAY_IN_WEEK, WEEKDAYS, weekdayBit);
  const positions = [...wordsFor(fields.WEEK_IN_MONTH, WEEKS, weekBit), ...weekdays];
  const inMonth = (interval: number): (string | number)[] => {
    if (DAY_IN_MONTH) return [`MD${interval}`, DAY_IN_MONTH];
    return positions.length > 0 ? [`MP${interval}`, ...positions] : [];
  };
  switch (fields.FREQUENCY) {
    case DAILY:
      return [`D${INTERVAL}`];
    case WEEKLY:
      return [`W${INTERVAL}`, ...weekdays];
    case MONTHLY:
      return inMonth(INTERVAL).length > 0 ? inMonth(INTERVAL) : [`MD${INTERVAL}`];
    default:
      if (DAY_IN_YEAR) return [`YD${INTERVAL}`, DAY_IN_YEAR];
      return [`YM${INTERVAL}`, ...wordsFor(fields.MONTH_IN_YEAR, MONTHS, monthBit), ...inMonth(1)];
  }
}

/** The fields must include a frequency. */
export function writeRule(fields: RuleFields): string {
  const { COUNT = 0, END } = fields;
  const limits = END === undefined ? [`#${COUNT}`] : [...(COUNT ? [`#${COUNT}`] : []), writeDate(END)];
  return [...patternOf(fields), ...limits].join(' ');
}

/** `null` if the text is not a rule, or says more than a `RepeatRule` can. */
export function readRule(text: string): RuleFields | null {
  const fields: RuleFields = {};
  let part = '';
  for (const word of text.trim().toUpperCase().split(/\s+/)) {
    const [, letters, interval] = /^(D|W|M[PD]|Y[MD])(\d+)$/.exec(word) ?? [];
    const end = readDate(word);
    if (letters) {
      part = letters;
      fields.FREQUENCY ??= FREQUENCY_OF[letters[0]];
      fields.INTERVAL ??= Number(interval);
    } else if (end !== null) fields.END = end;
    else if (word.startsWith('#')) fields.COUNT = Number(word.slice(1));
    else if (WEEKDAYS.includes(word))
      fields.DAY_IN_WEEK = (fields.DAY_IN_WEEK ?? 0) | weekdayBit(WEEKDAYS.indexOf(word));
    else if (part === 'MP' && WEEKS.includes(word))
      fields.WEEK_IN_MONTH = (fields.WEEK_IN_MONTH ?? 0) | weekBit(WEEKS.indexOf(word));
    else if (part === 'YM' && MONTHS.includes(word))
      fields.MONTH_IN_YEAR = (fields.MONTH_IN_YEAR ?? 0) | monthBit(MONTHS.indexOf(word));
    else if (part === 'MD' && !fields.DAY_IN_MONTH) fields.DAY_IN_MONTH = Number(word.replace('+', ''));
    else if (part === 'YD' && !fields.DAY_IN_YEAR) fields.DAY_IN_YEAR = Number(word);
    else return null;
  }
  if (fields.END === undefined) fields.COUNT ??= DEFAULT_COUNT;
  return part && v.is(ruleFieldsSchema, fields) ? fields : null;
}
