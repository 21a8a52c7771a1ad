import { areEqualBytes } from '../../kernel/bytes.ts';
import { STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import { diagnostic } from './diagnostic.ts';
import { jarHashOf } from './identity.ts';
import { InstallError, messageOf } from './install-error.ts';

export type Download = () => Promise<Uint8Array>;

/** The JARs of the installed suites. A JAR that is not in storage is downloaded, if the host has given a way to do so. */
export class Archives {
  /** Keyed by the JAR's SHA-256. */
  readonly downloads = new Map<string, Download>();

  constructor(private readonly storage: Storage) {}

  /** A failure is an `InstallError`. */
  async read({ id, name }: { id: string; name: string }, jarHash: string): Promise<Uint8Array> {
    const key = STORAGE_PREFIX.archive + id;
    const stored = await this.storage.read(key);
    if (stored) return stored;
    const download = this.downloads.get(jarHash);
    if (!download) throw new InstallError(907, diagnostic('storedJarLost', name));
    const bytes = await download().catch((cause: unknown) => {
      throw new InstallError(907, diagnostic('notDownloaded', name, messageOf(cause)), { cause });
    });
    if (jarHashOf(bytes) !== jarHash) throw new InstallError(907, diagnostic('damagedDownload', name));
    // If storage is full the suite can still run, and is downloaded again next time.
    await this.storage.commit(new Map([[key, bytes]])).catch(() => {});
    return bytes;
  }

  /** Whether storage holds a JAR for the suite, even a damaged one. */
  async has(id: string): Promise<boolean> {
    const key = STORAGE_PREFIX.archive + id;
    return (await this.storage.keys(key)).includes(key);
  }

  async holds(id: string, jar: Uint8Array): Promise<boolean> {
    const stored = await this.storage.read(STORAGE_PREFIX.archive + id);
    return stored ? areEqualBytes(stored, jar) : false;
  }
}
