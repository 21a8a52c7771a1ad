/** How record stores are laid out in the handset's storage. docs/reference/storage-format.md describes it. */
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { STORAGE_PREFIX } from '../../kernel/storage.ts';

const RECORDS_FORMAT = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const headerSchema = v.object({
  nextId: v.pipe(count, v.minValue(1)),
  version: count,
  lastModified: v.number(),
  shared: v.boolean(),
  writable: v.boolean(),
  /** With `dataBytes`, shows whether a record has gone missing or been truncated. */
  records: count,
  dataBytes: count,
});
export type Header = v.InferOutput<typeof headerSchema>;

const directorySchema = v.object({
  name: v.string(),
  vendor: v.string(),
  shared: v.array(v.string()),
  private: v.array(v.string()),
});
/** What other suites may know of one suite's stores. It can be rebuilt from the headers if it is lost. */
export type Directory = v.InferOutput<typeof directorySchema>;

export const storesPrefix = (suiteId: string): string => `${STORAGE_PREFIX.records}${suiteId}/stores/`;
export const damagedPrefix = (suiteId: string): string => `${STORAGE_PREFIX.records}${suiteId}/damaged/`;
export const directoryKey = (suiteId: string): string => `${STORAGE_PREFIX.sharedRecords}${suiteId}/directory`;
export const suiteOfDirectory = (key: string): string =>
  key.slice(STORAGE_PREFIX.sharedRecords.length, key.lastIndexOf('/'));

/** What follows a store's prefix in the key of its header. A record has its id there. */
export const HEADER_PART = 'header';

/** A name may hold slashes and lone surrogates, so all but ASCII letters and digits become `%` and a code unit. */
export function storePrefix(suiteId: string, name: string): string {
  const escaped = name.replace(/[^A-Za-z0-9]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${storesPrefix(suiteId)}${escaped}/`;
}

export function storeNameOf(suiteId: string, key: string): string {
  return unescapeName(key.slice(storesPrefix(suiteId).length).split('/')[0]);
}

/** The name that a part of a key stands for. */
export function unescapeName(escaped: string): string {
  return escaped.replace(/%([0-9a-f]{4})/g, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

export function encode(value: Header | Directory): Uint8Array {
  return strToU8(JSON.stringify({ format: RECORDS_FORMAT, ...value }));
}

export type Unreadable = 'damaged' | 'laterFormat';

function decode<Value>(schema: v.GenericSchema<unknown, Value>, bytes: Uint8Array | undefined): Value | Unreadable {
  const versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: count }));
  const json = v.safeParse(versioned, bytes && strFromU8(bytes));
  if (!json.success) return 'damaged';
  if (json.output.format > RECORDS_FORMAT) return 'laterFormat';
  const value = v.safeParse(schema, json.output);
  return value.success ? value.output : 'damaged';
}

export const decodeHeader = (bytes: Uint8Array | undefined): Header | Unreadable => decode(headerSchema, bytes);
export const decodeDirectory = (bytes: Uint8Array | undefined): Directory | Unreadable =>
  decode(directorySchema, bytes);
