/** Turns items into vCards and vCalendars, and back. */
import { SECOND } from '../../api/java/util/civil-time.ts';
import {
  type Contents,
  type Data,
  emptyContents,
  isAllowed,
  numberIn,
  putValue,
  type Value,
  valuesOf,
} from './contents.ts';
import { pimException } from './exceptions.ts';
import { ATTRIBUTES, CLASSES, FIELDS, type Field, isRepeated, KINDS, type Kind } from './fields.ts';
import { zoneOffset } from './recurrence.ts';
import { readRule, writeRule } from './rule-text.ts';
import { escapeText, type Property, readDate, readProperties, readTexts, writeDate, writeProperty } from './versit.ts';

export const FORMATS: Record<Kind, string[]> = {
  Contact: ['VCARD/2.1', 'VCARD/3.0'],
  Event: ['VCALENDAR/1.0'],
  ToDo: ['VCALENDAR/1.0'],
};
const COMPONENTS: Record<Kind, string> = { Contact: 'VCARD', Event: 'VEVENT', ToDo: 'VTODO' };
const CLASS_NAMES = new Map(Object.entries(CLASSES).map(([name, value]) => [value, name.replace('CLASS_', '')]));
const NOT_BASE_64 = /[^A-Za-z\d+/=]/g;

/** `null` for an alarm whose event has no start. */
function writeData({ name, type }: Field, data: Data, contents: Contents, isVersion3: boolean): string | null {
  if (Array.isArray(data)) return data.map((text) => escapeText(text ?? '', isVersion3)).join(';');
  if (typeof data === 'boolean') return data ? 'COMPLETED' : 'NEEDS ACTION';
  if (typeof data === 'string') return type === 'BINARY' ? data.replace(NOT_BASE_64, '') : escapeText(data, isVersion3);
  if (name === 'BIRTHDAY') return writeDate(data + zoneOffset()).split('T')[0];
  if (name === 'CLASS') return CLASS_NAMES.get(data) ?? null;
  if (name !== 'ALARM') return type === 'DATE' ? writeDate(data) : String(data);
  const start = numberIn(contents, 'START');
  return start === undefined ? null : writeDate(start - data * SECOND);
}

function readData({ name, type }: Field, value: string, start: number | null, isVersion3: boolean): Data | null {
  const word = value.trim().toUpperCase();
  if (name === 'CLASS') return [...CLASS_NAMES].find(([, each]) => each === word)?.[0] ?? null;
  if (name === 'ALARM') {
    const ringsAt = readDate(value.split(';')[0]);
    return start === null || ringsAt === null ? null : ((start - ringsAt) / SECOND) | 0;
  }
  switch (type) {
    case 'BINARY':
      return value.replace(NOT_BASE_64, '') || null;
    case 'BOOLEAN':
      return word === 'COMPLETED';
    case 'DATE':
      return readDate(value);
    case 'INT':
      return /^\d+$/.test(word) ? Number(word) : null;
    case 'STRING':
      return readTexts(value, isVersion3)[0];
    case 'STRING_ARRAY':
      return readTexts(value, isVersion3, ';').map((text) => text || null);
  }
}

function parametersOf({ name, type }: Field, { attributes }: Value, isVersion3: boolean): string[] {
  if (type === 'BINARY') return [isVersion3 ? 'ENCODING=B' : 'ENCODING=BASE64'];
  if (name === 'PHOTO_URL') return [isVersion3 ? 'VALUE=URI' : 'VALUE=URL'];
  return ATTRIBUTES.flatMap(({ bit, parameter }) => (attributes & bit ? (isVersion3 ? 'TYPE=' : '') + parameter : []));
}

export function writeItem(kind: Kind, contents: Contents, format: string): string {
  const [container, version] = format.split('/');
  const isVersion3 = version === '3.0';
  const line = (name: string, value?: string | null, parameters: string[] = []): string =>
    typeof value === 'string' ? writeProperty({ name, parameters, value }, isVersion3) : '';
  const list = (name: string, texts: string[]): string => line(name, texts.join(isVersion3 ? ',' : ';') || null);
  const { categories, rule } = contents;
  const body = [
    ...FIELDS[kind].flatMap((field) =>
      valuesOf(contents, field.name).map((value) =>
        line(
          field.property,
          writeData(field, value.data, contents, isVersion3),
          parametersOf(field, value, isVersion3),
        ),
      ),
    ),
    list(
      'CATEGORIES',
      categories.map((category) => escapeText(category, isVersion3)),
    ),
    ...(rule?.fields.FREQUENCY
      ? [line('RRULE', writeRule(rule.fields)), list('EXDATE', rule.exceptions.map(writeDate))]
      : []),
  ].join('');
  const enclosed = (name: string, text: string): string => line('BEGIN', name) + text + line('END', name);
  return enclosed(container, line('VERSION', version) + (kind === 'Contact' ? body : enclosed(COMPONENTS[kind], body)));
}

function fieldFor(kind: Kind, { name, parameters }: Property): Field | undefined {
  const isBinary = parameters.includes('B') || parameters.includes('BASE64');
  const wanted = name === 'AALARM' ? 'DALARM' : name;
  return FIELDS[kind].find(({ property, type }) => property === wanted && (type === 'BINARY') === isBinary);
}

/** What an item cannot hold is left out, as JSR-75 asks. */
function readContents(kind: Kind, properties: Property[], isVersion3: boolean): Contents {
  const contents = emptyContents();
  const valueNamed = (wanted: string): string => properties.find(({ name }) => name === wanted)?.value ?? '';
  const start = readDate(valueNamed('DTSTART'));
  const filled = new Set<Field>();
  for (const property of properties) {
    const field = fieldFor(kind, property);
    const data = field ? readData(field, property.value, start, isVersion3) : null;
    if (!field || data === null || !isAllowed(field, data) || filled.has(field)) continue;
    const attributes = ATTRIBUTES.reduce(
      (bits, { bit, parameter }) => (property.parameters.includes(parameter) ? bits | bit : bits),
      0,
    );
    putValue(contents, field, attributes, data);
    if (!isRepeated(field)) filled.add(field);
  }
  contents.categories = [
    ...new Set(readTexts(valueNamed('CATEGORIES'), isVersion3, isVersion3 ? ',' : ';').filter(Boolean)),
  ];
  const fields = kind === 'Event' ? readRule(valueNamed('RRULE')) : null;
  contents.rule = fields && {
    fields,
    exceptions: valueNamed('EXDATE')
      .split(/[;,]/)
      .flatMap((text) => readDate(text) ?? []),
  };
  return contents;
}

/** Reads one vCard or one vCalendar. */
export function readItems(text: string): { kind: Kind; contents: Contents }[] {
  const version = /^VERSION:(.*)/im.exec(text)?.[1].trim();
  const isVersion3 = version === '3.0';
  const container = /^\s*BEGIN:(VCARD|VCALENDAR)/i.exec(text)?.[1].toUpperCase();
  if (!container) throw pimException('The data is not a vCard or a vCalendar');
  if (version && !Object.values(FORMATS).flat().includes(`${container}/${version}`)) {
    throw pimException(`Version ${version} is not supported`, 'UNSUPPORTED_VERSION');
  }
  const items = [];
  let properties: Property[] = [];
  for (const property of readProperties(text.trim(), isVersion3)) {
    const kind = KINDS.find((each) => COMPONENTS[each] === property.value.trim().toUpperCase());
    if (kind && property.name === 'BEGIN') properties = [];
    else if (kind && property.name === 'END')
      items.push({ kind, contents: readContents(kind, properties.splice(0), isVersion3) });
    else properties.push(property);
  }
  if (items.length === 0) throw pimException('The data holds no item');
  return items;
}
