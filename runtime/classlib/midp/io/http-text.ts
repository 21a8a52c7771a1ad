/** Parsers for URLs and HTTP header values. */
import { fromCivil, HOUR, MINUTE, SECOND } from '../../../api/java/util/civil-time.ts';

export interface HttpAddress {
  readonly protocol: string;
  readonly host: string;
  readonly port: number;
  readonly file: string | null;
  readonly query: string | null;
  readonly ref: string | null;
}

const ADDRESS = /^(https?):\/\/(?:[^/?#@]*@)?(\[[^\]]+\]|[^/?#:]+)(?::(\d*))?(\/[^?#]*)?(?:\?([^#]*))?(?:#(.*))?$/is;
const MAX_PORT = 65_535;

export function parseAddress(address: string): HttpAddress | null {
  const [, scheme, host, digits, file = null, query = null, ref = null] = ADDRESS.exec(address) ?? [];
  if (!scheme || Number(digits) > MAX_PORT) return null;
  const protocol = scheme.toLowerCase();
  return { protocol, host, port: digits ? Number(digits) : protocol === 'https' ? 443 : 80, file, query, ref };
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** The three forms of RFC 2616, section 3.3.1. The first covers those of RFC 1123 and RFC 850. */
const DATE_FORMS = [
  /^\w+, (?<day>\d\d?)[ -](?<month>\w{3})[ -](?<year>\d{4}|\d\d) (?<time>\d\d:\d\d:\d\d) GMT$/,
  /^\w+ (?<month>\w{3}) +(?<day>\d\d?) (?<time>\d\d:\d\d:\d\d) (?<year>\d{4})$/,
];

/** Milliseconds since 1970, or `null` if the text is not a date. */
export function parseDate(text: string): bigint | null {
  const parts = DATE_FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  const month = MONTHS.indexOf(parts?.month.toLowerCase() ?? '');
  if (!parts || month < 0) return null;
  const written = Number(parts.year);
  const year = parts.year.length > 2 ? written : written + (written < 70 ? 2000 : 1900);
  const [hours, minutes, seconds] = parts.time.split(':').map(Number);
  const milliseconds = hours * HOUR + minutes * MINUTE + seconds * SECOND;
  return fromCivil({ year, month, day: Number(parts.day), milliseconds });
}

/** A decimal that fits an `int`, or `null`. */
export function parseInteger(text: string): number | null {
  return /^-?\d+$/.test(text) && Number(text) === (Number(text) | 0) ? Number(text) : null;
}
