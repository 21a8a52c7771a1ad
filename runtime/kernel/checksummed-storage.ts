/** Adds a checksum to each stored value, so that damage is never read as data. See docs/reference/storage-format.md. */
import { crc32c } from './crc32c.ts';
import { type Changes, STORAGE_PREFIX, type Storage } from './storage.ts';

const CHECKSUM_BYTES = 4;

/**
 * A host's storage in which each value ends with a checksum of its key and contents. A value with a wrong checksum
 * reads as missing, but its key is still listed. Before that key is written or deleted, the bytes move to another key.
 */
export abstract class ChecksummedStorage implements Storage {
  private readonly damaged = new Map<string, Uint8Array>();

  /** @param onDamage Called once for each damaged value that is read. */
  constructor(private readonly onDamage: (key: string) => void = () => {}) {}

  /** The value without its checksum, or `undefined` if they do not match. */
  static verify(key: string, raw: Uint8Array): Uint8Array | undefined {
    const value = raw.subarray(0, -CHECKSUM_BYTES);
    return raw.length >= CHECKSUM_BYTES && checksumOf(raw).getUint32(0, true) === crc32c(value, key)
      ? value
      : undefined;
  }

  abstract keys(prefix: string): Promise<string[]>;
  protected abstract readRaw(key: string): Promise<Uint8Array | undefined>;
  /** Each value has a buffer of its own. */
  protected abstract commitRaw(changes: Changes): Promise<void>;

  async read(key: string): Promise<Uint8Array | undefined> {
    const raw = await this.readRaw(key);
    return raw && this.check(key, raw);
  }

  async commit(changes: Changes): Promise<void> {
    const raw = new Map([...changes].map(([key, value]) => [key, value && addChecksum(key, value)]));
    const rescued = [...this.damaged].filter(([key]) => changes.has(key));
    for (const [key, bytes] of rescued) {
      // The key includes a checksum of the bytes, so that two damaged values of one key do not collide.
      const place = `${STORAGE_PREFIX.damaged}${crc32c(bytes).toString(16)}/${key}`;
      raw.set(place, addChecksum(place, bytes));
    }
    await this.commitRaw(raw);
    for (const [key] of rescued) this.damaged.delete(key);
  }

  /** As `verify`, and it remembers a damaged value. */
  protected check(key: string, raw: Uint8Array): Uint8Array | undefined {
    const value = ChecksummedStorage.verify(key, raw);
    if (value) return value;
    if (!this.damaged.has(key)) this.onDamage(key);
    this.damaged.set(key, raw);
    return undefined;
  }
}

function addChecksum(key: string, value: Uint8Array): Uint8Array {
  const raw = new Uint8Array(value.length + CHECKSUM_BYTES);
  raw.set(value);
  checksumOf(raw).setUint32(0, crc32c(value, key), true);
  return raw;
}

function checksumOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset + length - CHECKSUM_BYTES, CHECKSUM_BYTES);
}
