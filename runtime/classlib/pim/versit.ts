/**
 * The syntax that vCard 2.1 and 3.0 share with vCalendar 1.0. docs/reference/optional-apis.md says why no library reads
 * it.
 */
import { strFromU8, strToU8 } from 'fflate';
import { clockTime, fromCivil, HOUR, MINUTE, SECOND, toCivil, twoDigits } from '../../api/java/util/civil-time.ts';
import { decode, isSupported } from '../../kernel/charsets.ts';
import { zoneOffset } from './recurrence.ts';

const QUOTED = 'QUOTED-PRINTABLE';
const DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)(?:[.,]\d+)?(Z|([-+])(\d\d):?(\d\d))?)?$/;

export interface Property {
  readonly name: string;
  /** In upper case. When they are read, they lose their names: `TYPE=home,fax` gives `HOME` and `FAX`. */
  readonly parameters: readonly string[];
  /** With its backslash escapes. */
  readonly value: string;
}

/** Version 3.0 folds a line anywhere and adds a space. Earlier versions fold at a space, or anywhere in base 64. */
function unfold(text: string, isVersion3: boolean): string[] {
  const lines: string[][] = [];
  let isQuoted = false;
  let isBase64 = false;
  for (const line of text.split(/\r?\n/)) {
    const parts = lines.at(-1);
    if (isQuoted && parts?.at(-1)?.endsWith('=')) parts.push((parts.pop() as string).slice(0, -1), line);
    else if (parts && /^[ \t]/.test(line)) parts.push(line.slice(isVersion3 ? 1 : 0));
    else if (isBase64 && /^[^:]+$/.test(line)) parts?.push(line);
    else {
      lines.push([line]);
      const head = line.split(':')[0].toUpperCase();
      isQuoted = head.includes(QUOTED);
      isBase64 = head.includes('BASE64');
    }
  }
  return lines.map((parts) => parts.join(''));
}

/** Characters beyond ASCII were decoded with the stream, and stay as they are. */
function unquote(value: string, charset: string): string {
  const unquoted = value.replace(/[ -~]+/g, (ascii) => {
    const bytes = ascii.replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    return decode(strToU8(bytes, true), charset);
  });
  return unquoted.replaceAll('\r\n', '\n');
}

function quote(value: string): string {
  const bytes = strFromU8(strToU8(value.replace(/\r?\n/g, '\r\n')), true);
  const quoted = bytes.replace(
    /[^!-<>-~]/g,
    (byte) => `=${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );
  return (quoted.match(/(?:=..|.){1,24}/g) ?? []).join('=\r\n');
}

export function readProperties(text: string, isVersion3: boolean): Property[] {
  return unfold(text, isVersion3).flatMap((line) => {
    const [, head, value] = /^([^:]+):(.*)$/s.exec(line) ?? [];
    if (!head) return [];
    const [grouped, ...given] = head.toUpperCase().split(';');
    const parameters = given.flatMap((each) =>
      each
        .slice(each.indexOf('=') + 1)
        .replaceAll('"', '')
        .trim()
        .split(','),
    );
    const name = grouped.slice(grouped.lastIndexOf('.') + 1).trim();
    return {
      name,
      parameters,
      value: parameters.includes(QUOTED) ? unquote(value, parameters.find(isSupported) ?? 'UTF-8') : value,
    };
  });
}

export function writeProperty({ name, parameters, value }: Property, isVersion3: boolean): string {
  const isQuoted = !isVersion3 && /[^ -~]/.test(value);
  const head = [name, ...parameters, ...(isQuoted ? ['CHARSET=UTF-8', `ENCODING=${QUOTED}`] : [])].join(';');
  const line = `${head}:${isQuoted ? quote(value) : value}`;
  if (isVersion3) return `${line.replace(/.{74}(?=.)/gsu, '$&\r\n ')}\r\n`;
  // A blank line ends base-64 data.
  return parameters.includes('ENCODING=BASE64')
    ? `${head}:\r\n${value.replace(/.{1,72}/g, ' $&\r\n')}\r\n`
    : `${line}\r\n`;
}

/** Before version 3.0, only a semicolon is escaped. */
export function escapeText(text: string, isVersion3: boolean): string {
  return isVersion3 ? text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n') : text.replaceAll(';', '\\;');
}

/** Splits a value at the separators that are not escaped, and removes its escapes. */
export function readTexts(value: string, isVersion3: boolean, separators = ''): string[] {
  const texts = [''];
  for (const [token] of value.matchAll(isVersion3 ? /\\?./gs : /\\;|./gs)) {
    if (token.length === 1 && separators.includes(token)) texts.push('');
    else texts[texts.length - 1] += /^\\n$/i.test(token) ? '\n' : token.slice(-1);
  }
  return texts;
}

/** A time with no zone is the handset's. `null` if the text is not a date. */
export function readDate(text: string): number | null {
  const parts = DATE.exec(text.trim());
  if (!parts) return null;
  const [year, month, day, hour, minute, second, , , zoneHour, zoneMinute] = parts
    .slice(1)
    .map((part) => Number(part ?? 0));
  const offset = parts[7] ? (parts[8] === '-' ? -1 : 1) * (zoneHour * HOUR + zoneMinute * MINUTE) : zoneOffset();
  return (
    Number(fromCivil({ year, month: month - 1, day, milliseconds: hour * HOUR + minute * MINUTE + second * SECOND })) -
    offset
  );
}

/** In UTC, to the second. */
export function writeDate(date: number): string {
  const { year, month, day, milliseconds } = toCivil(BigInt(date));
  return `${String(year).padStart(4, '0')}${twoDigits(month + 1)}${twoDigits(day)}T${clockTime(milliseconds).map(twoDigits).join('')}Z`;
}
