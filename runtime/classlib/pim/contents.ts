/** What an item holds, in the form in which it is stored. */
import * as v from 'valibot';
import {
  ATTRIBUTES,
  CLASSES,
  type DataType,
  elementLabelsOf,
  FIELDS,
  type Field,
  isRepeated,
  type Kind,
  PREFERRED,
} from './fields.ts';
import { dateSchema, ruleSchema } from './recurrence.ts';

const ALL_ATTRIBUTES = (1 << ATTRIBUTES.length) - 1;
const LOWEST_PRIORITY = 9;

/** Binary data is already base-64 text when a suite gives it, so it is kept as a string. */
const DATA_SCHEMAS = {
  BINARY: v.string(),
  BOOLEAN: v.boolean(),
  DATE: dateSchema,
  INT: v.pipe(
    v.number(),
    v.check((value) => value === (value | 0)),
  ),
  STRING: v.string(),
  STRING_ARRAY: v.array(v.nullable(v.string())),
};

export type Data<Type extends DataType = DataType> = v.InferOutput<(typeof DATA_SCHEMAS)[Type]>;

export interface Value {
  /** The name of its field. */
  readonly field: string;
  attributes: number;
  readonly data: Data;
}

export interface Contents {
  values: Value[];
  categories: string[];
  rule: v.InferOutput<typeof ruleSchema> | null;
}

export function contentsSchema(kind: Kind): v.GenericSchema<unknown, Contents> {
  const values = FIELDS[kind].map(({ name, type }) =>
    v.object({ field: v.literal(name), attributes: v.number(), data: DATA_SCHEMAS[type] }),
  );
  return v.object({
    values: v.array(v.variant('field', values)),
    categories: v.array(v.string()),
    rule: v.nullable(ruleSchema),
  });
}

export function emptyContents(): Contents {
  return { values: [], categories: [], rule: null };
}

export function valuesOf({ values }: Contents, name: string): Value[] {
  return values.filter(({ field }) => field === name);
}

export function numberIn(contents: Contents, name: string): number | undefined {
  return valuesOf(contents, name)[0]?.data as number | undefined;
}

export function isAllowed({ name }: Field, data: Data): boolean {
  if (Array.isArray(data)) return data.some((text) => text !== null);
  if (name === 'CLASS') return Object.values<Data>(CLASSES).includes(data);
  return name !== 'PRIORITY' || (Number(data) >= 0 && Number(data) <= LOWEST_PRIORITY);
}

/** Adds a value, or puts it in the place of `old`. Only one value of a field can be preferred. */
export function putValue(contents: Contents, field: Field, attributes: number, data: Data, old?: Value): void {
  const value = {
    field: field.name,
    attributes: isRepeated(field) ? attributes & ALL_ATTRIBUTES : 0,
    data: Array.isArray(data) ? elementLabelsOf(field).map((_, index) => data[index] ?? null) : data,
  };
  if (value.attributes & PREFERRED) {
    const preferred = contents.values.findLast((other) => other.field === field.name && other.attributes & PREFERRED);
    if (preferred) preferred.attributes &= ~PREFERRED;
  }
  contents.values[old ? contents.values.indexOf(old) : contents.values.length] = value;
}

/** A copy, in which fields that take one value have these instead. `null` leaves a field empty. */
export function copyWith({ values, categories, rule }: Contents, changes: Record<string, Data | null> = {}): Contents {
  const kept = values.filter(({ field }) => !(field in changes)).map((value) => ({ ...value }));
  const added = Object.entries(changes).flatMap(([field, data]) =>
    data === null ? [] : { field, attributes: 0, data },
  );
  return { values: [...kept, ...added], categories: [...categories], rule };
}

/** Strings match if they hold the wanted text, in any case. */
export function isMatch(data: Data | null, wanted: Data | null): boolean {
  if (Array.isArray(data) && Array.isArray(wanted)) {
    return wanted.every((text, index) => text === null || isMatch(data[index], text));
  }
  if (Array.isArray(data)) return data.some((text) => isMatch(text, wanted));
  if (typeof data !== 'string' || typeof wanted !== 'string') return data === wanted;
  return data.toLowerCase().includes(wanted.toLowerCase());
}
