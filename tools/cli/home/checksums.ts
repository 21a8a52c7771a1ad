import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, databaseFiles, isTable } from './database.ts';

const FILE = 'checksums';

/** A failing disk changes bytes but not timestamps, so each command also hashes this much data that looks unchanged. */
const SCRUB_BYTES = 16 * 2 ** 20;

interface Entry {
  readonly sha256: string;
  /** The file's size and times when it last had that hash. */
  readonly stamp: string;
}

/**
 * The hashes of a database's files as the last clean close left them. LevelDB never writes to those files again, except
 * for `CURRENT`: it only adds others and deletes these. So a changed one is damaged, whatever has happened since.
 */
export class Checksums {
  /** @param entries By file name, the one that was hashed longest ago first. */
  private constructor(
    private readonly dir: string,
    private readonly entries: Map<string, Entry>,
    /** False for a home of the first release, and if the list itself is damaged. */
    readonly wereFound: boolean,
  ) {}

  static load(dir: string): Checksums {
    const path = join(dir, FILE);
    const [hash, json = ''] = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
    const isValid = hash === sha256(json);
    return new Checksums(dir, new Map(isValid ? JSON.parse(json) : []), isValid);
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  /** Whether these are the listed files, with none added and none missing. */
  listExactly(names: readonly string[]): boolean {
    return this.wereFound && names.length === this.entries.size && names.every((name) => this.has(name));
  }

  /** The listed files whose contents have changed. A new timestamp alone, as after a copy, does not count. */
  findChanged(names: readonly string[]): string[] {
    const present = new Set(names);
    const changed: string[] = [];
    let scrubbed = 0;
    for (const [name, entry] of [...this.entries].filter(([name]) => present.has(name))) {
      const { size, stamp } = this.statOf(name);
      if (isTable(name) && stamp === entry.stamp && scrubbed >= SCRUB_BYTES) continue;
      scrubbed += size;
      if (this.hashOf(name) !== entry.sha256) changed.push(name);
      this.entries.delete(name);
      this.entries.set(name, { sha256: entry.sha256, stamp });
    }
    return changed;
  }

  /** Makes the next command hash every file. */
  distrustTimes(): void {
    for (const [name, entry] of this.entries) this.entries.set(name, { ...entry, stamp: '' });
  }

  /** Lists the files of the database, which must be closed. */
  update(tablesInUse: ReadonlySet<string>): void {
    const names = new Set(databaseFiles(this.dir).filter((name) => !isTable(name) || tablesInUse.has(name)));
    for (const name of this.entries.keys()) if (!isTable(name) || !names.has(name)) this.entries.delete(name);
    for (const name of names) {
      if (!this.has(name)) this.entries.set(name, { stamp: this.statOf(name).stamp, sha256: this.hashOf(name) });
    }
    this.save();
  }

  /** It is not flushed, because a list that is old or lost only makes the next check slower. */
  save(): void {
    const path = join(this.dir, FILE);
    const json = JSON.stringify([...this.entries]);
    writeFileSync(`${path}.part`, `${sha256(json)}\n${json}`);
    renameSync(`${path}.part`, path);
  }

  private statOf(name: string): { size: number; stamp: string } {
    const { size, mtimeMs, ctimeMs } = statSync(join(this.dir, name));
    return { size, stamp: `${size} ${mtimeMs} ${ctimeMs}` };
  }

  private hashOf(name: string): string {
    try {
      return sha256(readFileSync(join(this.dir, name)));
    } catch (error) {
      if (codeOf(error) === 'EIO') return 'unreadable';
      throw error;
    }
  }
}

function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}
