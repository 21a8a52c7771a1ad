/** How an installed suite is laid out in the handset's storage. docs/reference/storage-format.md describes it. */
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import * as v from 'valibot';
import { decode, encode } from '../../kernel/charsets.ts';
import type { DeclaredMidlet } from '../../kernel/midlet-list.ts';
import { type SuiteSettings, settingsSchema } from '../../settings/settings.ts';
import { CAUSE_KINDS, type HandsetChoice, NO_CHOICE } from '../choice/reasons.ts';
import type { InstalledSuite, Usage } from '../suite.ts';
import type { Attributes } from './attributes.ts';

const SUITE_FORMAT = 1;

/** Everything that is derived from a suite's files. */
export interface SuiteContent {
  readonly name: string;
  readonly vendor: string;
  readonly version: string;
  readonly fileName: string;
  readonly attributes: Attributes;
  readonly midlets: readonly DeclaredMidlet[];
  /** Image files, by the path that the attributes give for them. */
  readonly icons: ReadonlyMap<string, Uint8Array>;
  readonly jarBytes: number;
  readonly jarHash: string;
  /** The original bytes of the JAD. */
  readonly descriptor: Uint8Array | null;
  readonly choice: HandsetChoice;
}

export interface SuiteRecord extends SuiteContent {
  /** Tells apart suites that share a name and vendor, from 1. */
  readonly copy: number;
  readonly settings: SuiteSettings;
  readonly usage?: Usage;
}

const hex = v.pipe(
  v.string(),
  v.check((text) => text.length % 2 === 0 && !/[^0-9a-f]/.test(text)),
  v.transform(hexToBytes),
);

const pairs = <Value>(value: v.GenericSchema<unknown, Value>) =>
  v.pipe(
    v.array(v.tuple([v.string(), value])),
    v.transform((entries) => new Map(entries)),
  );

const versionedSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.number() }));

const causeSchema = v.object({ kind: v.picklist(CAUSE_KINDS), values: v.array(v.string()) });

const choiceSchema: v.GenericSchema<HandsetChoice> = v.object({
  settings: settingsSchema,
  reason: v.string(),
  causes: v.optional(v.array(causeSchema)),
  awaitsTrial: v.optional(v.boolean()),
});

const usageSchema = v.object({
  isFavourite: v.optional(v.boolean()),
  playedAt: v.optional(v.number()),
  pictureScore: v.optional(v.number()),
});

const recordSchema = v.object({
  name: v.string(),
  vendor: v.string(),
  version: v.string(),
  fileName: v.optional(v.string(), ''),
  copy: v.pipe(v.number(), v.integer(), v.minValue(1)),
  attributes: pairs(v.string()),
  midlets: v.pipe(v.array(v.object({ name: v.string(), iconPath: v.string(), className: v.string() })), v.nonEmpty()),
  icons: pairs(hex),
  jarBytes: v.number(),
  jarHash: v.string(),
  descriptor: v.nullable(hex),
  choice: v.optional(choiceSchema, NO_CHOICE),
  settings: v.optional(settingsSchema, {}),
  usage: v.optional(usageSchema),
});

export function encodeRecord(record: SuiteRecord): Uint8Array {
  const json = JSON.stringify({ format: SUITE_FORMAT, ...record }, (_, value: unknown) => {
    if (value instanceof Map) return [...value];
    return ArrayBuffer.isView(value) ? bytesToHex(value as Uint8Array) : value;
  });
  return encode(json, 'UTF-8');
}

export type Unreadable = 'damaged' | 'laterFormat';

export function decodeRecord(bytes: Uint8Array): SuiteRecord | Unreadable {
  const json = v.safeParse(versionedSchema, decode(bytes, 'UTF-8'));
  if (!json.success) return 'damaged';
  if (json.output.format > SUITE_FORMAT) return 'laterFormat';
  const record = v.safeParse(recordSchema, json.output);
  return record.success ? record.output : 'damaged';
}

export function labelOf(name: string, copy: number): string {
  return copy === 1 ? name : `${name} (${copy})`;
}

/** The suite's icon and a MIDlet's are fallbacks for each other, since suites often give only one, or misspell one. */
export function suiteOf(id: string, record: SuiteRecord): InstalledSuite {
  const { name: title, fileName, vendor, version, attributes, jarBytes, icons, choice, settings, usage = {} } = record;
  const suiteIcon = icons.get(attributes.get('MIDlet-Icon') ?? '') ?? null;
  const midlets = record.midlets.map(({ name, className, iconPath }) => ({
    name,
    className,
    icon: icons.get(iconPath) ?? suiteIcon,
  }));
  const icon = suiteIcon ?? midlets.find((midlet) => midlet.icon)?.icon ?? null;
  const name = labelOf(title, record.copy);
  return { id, name, title, fileName, vendor, version, icon, midlets, attributes, jarBytes, choice, settings, usage };
}
