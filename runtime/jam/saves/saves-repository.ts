import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { FileError } from '../../kernel/jamjar-file.ts';
import { type Changes, STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import {
  changesBetween,
  holdsData,
  mayHoldLocation,
  readSaves,
  type Saves,
  saveKeyOf,
  storedKeysOf,
} from '../../saves/saves.ts';
import { readSavesFile, type SavesFile, writeSavesFile } from '../../saves/saves-file.ts';
import { readSetAside, type SetAsideStore } from '../../system/records/recovery.ts';
import type { InstalledSuite } from '../suite.ts';
import { isLocated } from './located.ts';
import { type Export, omissionsOf } from './omissions.ts';
import { withRecovered } from './recovered-saves.ts';

/** A `rebuild` is an update to the same version with the same MIDlets, such as each that `jamjar dev` makes. */
const REASONS = ['replaced', 'removal', 'update', 'rebuild', 'resume'] as const;
/** Of the copies made at rebuilds, the first and this many of the latest stay. All other kept saves stay. */
const LATEST_REBUILDS = 4;

export type KeptReason = (typeof REASONS)[number];

/** A copy of a suite's saves from before they were replaced, or before the suite was updated or removed. */
export interface KeptSaves {
  readonly id: string;
  /** When, in milliseconds since 1970. */
  readonly keptAt: number;
  readonly reason: KeptReason;
}

/** Moves a suite's saves in and out of storage, and keeps a copy of any that it replaces. The suite must not be running. */
export class SavesRepository {
  /** @param date Returns the current date. */
  constructor(
    private readonly storage: Storage,
    private readonly date: () => number,
  ) {}

  /** Damaged saves count, and empty record stores do not. */
  async has(suite: InstalledSuite): Promise<boolean> {
    const keys = await storedKeysOf(this.storage, suite.id);
    return holdsData(keys.map((key) => saveKeyOf(suite.id, key) as string));
  }

  async export(suite: InstalledSuite): Promise<Export> {
    const saves = await readSaves(this.storage, suite.id);
    const keys = await storedKeysOf(this.storage, suite.id);
    const damaged = keys.filter((key) => !saves.has(saveKeyOf(suite.id, key) as string));
    const file = writeSavesFile({ suite: declared(suite), saves });
    return { file, leftOut: omissionsOf(damaged, [suite]), holdsLocation: mayHoldLocation(saves) };
  }

  /** One commit puts the new saves in place and sets the old ones aside. Returns whether any were set aside. */
  async replace(suite: InstalledSuite, wanted: Saves): Promise<boolean> {
    const present = await readSaves(this.storage, suite.id);
    const changes = new Map(changesBetween(suite.id, present, wanted));
    // A damaged record that stayed would corrupt the imported store. Storage keeps its bytes.
    for (const key of await storedKeysOf(this.storage, suite.id)) {
      if (!wanted.has(saveKeyOf(suite.id, key) as string)) changes.set(key, null);
    }
    if (changes.size === 0) return false;
    await this.storage.commit(new Map([...changes, ...(await this.changesToKeep(suite, 'replaced', present))]));
    return present.size > 0;
  }

  async listSetAside(suite: InstalledSuite): Promise<SetAsideStore[]> {
    return (await readSetAside(this.storage, suite.id)).map(({ parts, ...store }) => store);
  }

  async recover(suite: InstalledSuite, number: number): Promise<boolean> {
    const store = (await readSetAside(this.storage, suite.id)).find((each) => each.number === number);
    if (!store) throw new FileError(`${suite.name} has no save that was set aside as number ${number}`);
    return this.replace(suite, withRecovered(suite.id, await readSaves(this.storage, suite.id), store));
  }

  /** The changes that keep a copy of a suite's saves, for the commit that puts them at risk. */
  async changesToKeep(suite: InstalledSuite, reason: KeptReason, present?: Saves): Promise<Changes> {
    const saves = present ?? (await readSaves(this.storage, suite.id));
    if (saves.size === 0) return new Map();
    const hash = hashOf(saves);
    const kept = await this.list(suite);
    // Identical saves are kept once, under the latest date. A rebuild's copy may be pruned later, so it replaces no
    // other.
    const same = kept.filter(({ id }) => id.split('-')[1] === hash);
    if (reason === 'rebuild' && same.length > 0) return new Map();
    const rebuilds = kept.filter((other) => other.reason === 'rebuild');
    const outdated = reason === 'rebuild' ? rebuilds.slice(LATEST_REBUILDS - 1, -1) : same;
    const changes = new Map<string, Uint8Array | null>(outdated.map(({ id }) => [keptKeyOf(suite.id, id), null]));
    const keptAt = Math.max(this.date(), (kept[0]?.keptAt ?? 0) + 1);
    const file = writeSavesFile({ suite: declared(suite), saves });
    return changes.set(keptKeyOf(suite.id, `${keptAt}-${hash}-${reason}`), file);
  }

  /** Newest first. */
  async list(suite: InstalledSuite): Promise<KeptSaves[]> {
    const prefix = keptKeyOf(suite.id, '');
    const kept = (await this.storage.keys(prefix)).map((key): KeptSaves => {
      const id = key.slice(prefix.length);
      const reason = REASONS.find((each) => id.endsWith(`-${each}`)) ?? 'replaced';
      return { id, keptAt: Number.parseInt(id, 10), reason };
    });
    return kept.sort((a, b) => b.keptAt - a.keptAt);
  }

  /** Kept saves are stored as a saves file. */
  async exportKept(suite: InstalledSuite, id: string): Promise<Export> {
    const key = keptKeyOf(suite.id, id);
    const file = await this.storage.read(key);
    if (!file) throw new FileError(`Those kept saves of ${suite.name} are missing or damaged`);
    return { file, leftOut: [], holdsLocation: isLocated(key, file) };
  }

  async readKept(suite: InstalledSuite, id: string): Promise<Saves> {
    return readSavesFile((await this.exportKept(suite, id)).file).saves;
  }

  discard(suite: InstalledSuite, id: string): Promise<void> {
    return this.storage.commit(new Map([[keptKeyOf(suite.id, id), null]]));
  }
}

/** A second copy of a suite is listed as "Name (2)", but its saves are the suite's. */
export function declared({ attributes, name, vendor, version }: InstalledSuite): SavesFile['suite'] {
  return { name: attributes.get('MIDlet-Name') ?? name, vendor, version };
}

export function keptKeyOf(suiteId: string, keptId: string): string {
  return `${STORAGE_PREFIX.keptSaves}${suiteId}/${keptId}`;
}

function hashOf(saves: Saves): string {
  const hash = sha256.create();
  for (const [key, value] of saves) hash.update(JSON.stringify([key, value.length])).update(value);
  return bytesToHex(hash.digest()).slice(0, 16);
}
