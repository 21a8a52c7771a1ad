import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { MEGABYTE } from '../kernel/bytes.ts';
import { COSTS } from '../kernel/costs.ts';
import { type Changes, STORAGE_PREFIX } from '../kernel/storage.ts';
import type { Services } from './services.ts';

const FORMAT = 1;
const QUOTA_BYTES = 4 * MEGABYTE;
/** What each entry takes besides its text. It keeps their number to about 16,000. */
const ENTRY_BYTES = 256;
const LAST_ID_KEY = 'last-id';

const idSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e14));
const entrySchema = v.pipe(v.string(), v.parseJson(), v.object({ format: v.literal(FORMAT), value: v.unknown() }));

interface ApiDataState {
  /** As storage holds them, by their keys without the prefix and the suite's id. */
  readonly entries: Map<string, Uint8Array>;
  readonly unsaved: Set<string>;
  used: number;
}

function sizeOf(entry: Uint8Array | undefined): number {
  return entry ? ENTRY_BYTES + entry.length : 0;
}

/** What optional APIs keep for a suite, such as its contacts. The entries are JSON values, and are part of its saves. */
export class ApiDataSystem {
  state: ApiDataState = { entries: new Map(), unsaved: new Set(), used: 0 };

  /** @param saves All of the suite's, by their keys without its id. */
  constructor(
    private readonly services: Services,
    private readonly suiteId: string,
    saves: ReadonlyMap<string, Uint8Array>,
  ) {
    for (const [key, entry] of saves) {
      if (!key.startsWith(STORAGE_PREFIX.apiData)) continue;
      this.state.entries.set(key.slice(STORAGE_PREFIX.apiData.length), entry);
      this.state.used += sizeOf(entry);
    }
  }

  has(key: string): boolean {
    return this.state.entries.has(key);
  }

  /** The numbers that complete this prefix to a key, lowest first. They include those of unreadable entries. */
  idsAfter(prefix: string): number[] {
    const { entries } = this.state;
    this.services.clock.spend(entries.size);
    const endings = [...entries.keys()].flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    return endings.flatMap((ending) => (/^\d{1,15}$/.test(ending) ? Number(ending) : [])).sort((a, b) => a - b);
  }

  /** A number, from 1, that has never completed this prefix to a key. */
  newId(prefix: string): number {
    let id = (this.read(LAST_ID_KEY, idSchema) ?? 0) + 1;
    while (this.has(prefix + id)) id++;
    this.write(LAST_ID_KEY, id);
    return id;
  }

  /** `null` if there is no such entry, or if it is damaged or from a later release. */
  read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | null {
    const bytes = this.state.entries.get(key);
    if (!bytes) return null;
    this.services.clock.spend(COSTS.libraryCall + bytes.length);
    const entry = v.safeParse(entrySchema, strFromU8(bytes));
    if (!entry.success) return null;
    const value = v.safeParse(schema, entry.output.value);
    return value.success ? value.output : null;
  }

  /** False means that there is no room, and that nothing was written. An entry can always shrink. */
  write(key: string, value: unknown): boolean {
    const entry = strToU8(JSON.stringify({ format: FORMAT, value }));
    const growth = sizeOf(entry) - sizeOf(this.state.entries.get(key));
    this.services.clock.spend(COSTS.recordWrite + entry.length);
    if (growth > 0 && this.state.used + growth > QUOTA_BYTES) return false;
    this.state.used += growth;
    this.state.entries.set(key, entry);
    this.state.unsaved.add(key);
    return true;
  }

  delete(key: string): void {
    this.state.used -= sizeOf(this.state.entries.get(key));
    if (this.state.entries.delete(key)) this.state.unsaved.add(key);
    this.services.clock.spend(COSTS.recordWrite);
  }

  /** What has changed since the last call. Commit it whole, and before any later changes. */
  takeChanges(): Changes {
    const { entries, unsaved } = this.state;
    const prefix = `${STORAGE_PREFIX.apiData}${this.suiteId}/`;
    const changes = new Map(Array.from(unsaved, (key) => [prefix + key, entries.get(key) ?? null]));
    unsaved.clear();
    return changes;
  }
}
