import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { FileError } from '../../kernel/jamjar-file.ts';
import { STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import type { InstalledSuite } from '../suite.ts';
import { type Export, omissionsOf } from './omissions.ts';
import { changesBetween, readSaves, type Saves, saveKeyOf, storedKeysOf } from './saves.ts';
import { readSavesFile, writeSavesFile } from './saves-file.ts';

/** Saves that were set aside when others took their place. */
export interface KeptSaves {
  readonly id: string;
  /** When, in milliseconds since 1970. */
  readonly keptAt: number;
}

/** Moves a suite's saves in and out of storage. Whatever it replaces, it keeps. The suite must not be running. */
export class SavesKeeper {
  /** @param date The date now. */
  constructor(
    private readonly storage: Storage,
    private readonly date: () => number,
  ) {}

  /** Damaged saves count. */
  async has(suite: InstalledSuite): Promise<boolean> {
    return (await storedKeysOf(this.storage, suite.id)).length > 0;
  }

  async export(suite: InstalledSuite): Promise<Export> {
    const saves = await readSaves(this.storage, suite.id);
    const keys = await storedKeysOf(this.storage, suite.id);
    const damaged = keys.filter((key) => !saves.has(saveKeyOf(suite.id, key) as string));
    return { file: writeSavesFile({ suite: declared(suite), saves }), leftOut: omissionsOf(damaged, [suite]) };
  }

  /** One commit puts the new saves in place and sets the old ones aside. Returns whether any were set aside. */
  async replace(suite: InstalledSuite, wanted: Saves): Promise<boolean> {
    const present = await readSaves(this.storage, suite.id);
    const changes = new Map(changesBetween(suite.id, present, wanted));
    // A damaged record that stayed would spoil the store that comes in. Storage keeps its bytes.
    for (const key of await storedKeysOf(this.storage, suite.id)) {
      if (!wanted.has(saveKeyOf(suite.id, key) as string)) changes.set(key, null);
    }
    if (changes.size === 0) return false;
    if (present.size > 0) {
      const file = writeSavesFile({ suite: declared(suite), saves: present });
      const hash = bytesToHex(sha256(file)).slice(0, 16);
      // The same saves are kept once, under the latest date.
      const kept = await this.list(suite);
      for (const { id } of kept) if (id.endsWith(hash)) changes.set(keyOf(suite, id), null);
      const keptAt = Math.max(this.date(), (kept[0]?.keptAt ?? 0) + 1);
      changes.set(keyOf(suite, `${keptAt}-${hash}`), file);
    }
    await this.storage.commit(changes);
    return present.size > 0;
  }

  /** Newest first. */
  async list(suite: InstalledSuite): Promise<KeptSaves[]> {
    const prefix = keyOf(suite, '');
    const ids = (await this.storage.keys(prefix)).map((key) => key.slice(prefix.length));
    return ids.map((id) => ({ id, keptAt: Number.parseInt(id, 10) })).sort((a, b) => b.keptAt - a.keptAt);
  }

  async readKept(suite: InstalledSuite, id: string): Promise<Saves> {
    const file = await this.storage.read(keyOf(suite, id));
    if (!file) throw new FileError(`${suite.name} has no kept saves named ${id}`);
    return readSavesFile(file).saves;
  }

  discard(suite: InstalledSuite, id: string): Promise<void> {
    return this.storage.commit(new Map([[keyOf(suite, id), null]]));
  }
}

/** A second copy of a suite is listed as "Name (2)", but its saves are the suite's. */
export function declared({ attributes, name, vendor, version }: InstalledSuite): {
  name: string;
  vendor: string;
  version: string;
} {
  return { name: attributes.get('MIDlet-Name') ?? name, vendor, version };
}

function keyOf(suite: InstalledSuite, id: string): string {
  return `${STORAGE_PREFIX.keptSaves}${suite.id}/${id}`;
}
