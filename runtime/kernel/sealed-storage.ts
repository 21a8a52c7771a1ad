/** Adds a checksum to each stored value, so that damage is never read as data. See docs/storage.md. */
import { crc32c } from './crc32c.ts';
import { type Changes, STORAGE_PREFIX, type Storage } from './storage.ts';

const SEAL_BYTES = 4;

/**
 * A host's storage in which each value ends with a checksum of its key and contents. A value with a wrong checksum
 * reads as missing, but its key is still listed. Before that key is written or deleted, the bytes move to another key.
 */
export abstract class SealedStorage implements Storage {
  private readonly damaged = new Map<string, Uint8Array>();

  /** @param onDamage Called once for each damaged value that is read. */
  constructor(private readonly onDamage: (key: string) => void = () => {}) {}

  /** The value without its checksum, or `undefined` if they do not match. */
  static unseal(key: string, sealed: Uint8Array): Uint8Array | undefined {
    const value = sealed.subarray(0, -SEAL_BYTES);
    return sealed.length >= SEAL_BYTES && sealOf(sealed).getUint32(0, true) === crc32c(value, key) ? value : undefined;
  }

  abstract keys(prefix: string): Promise<string[]>;
  protected abstract readSealed(key: string): Promise<Uint8Array | undefined>;
  /** Each value has a buffer of its own. */
  protected abstract commitSealed(changes: Changes): Promise<void>;

  async read(key: string): Promise<Uint8Array | undefined> {
    const sealed = await this.readSealed(key);
    if (!sealed) return undefined;
    const value = SealedStorage.unseal(key, sealed);
    if (value) return value;
    if (!this.damaged.has(key)) this.onDamage(key);
    this.damaged.set(key, sealed);
    return undefined;
  }

  async commit(changes: Changes): Promise<void> {
    const sealed = new Map([...changes].map(([key, value]) => [key, value && seal(key, value)]));
    const rescued = [...this.damaged].filter(([key]) => changes.has(key));
    for (const [key, bytes] of rescued) {
      // The key includes a checksum of the bytes, so that two damaged values of one key do not collide.
      const place = `${STORAGE_PREFIX.damaged}${crc32c(bytes).toString(16)}/${key}`;
      sealed.set(place, seal(place, bytes));
    }
    await this.commitSealed(sealed);
    for (const [key] of rescued) this.damaged.delete(key);
  }
}

function seal(key: string, value: Uint8Array): Uint8Array {
  const sealed = new Uint8Array(value.length + SEAL_BYTES);
  sealed.set(value);
  sealOf(sealed).setUint32(0, crc32c(value, key), true);
  return sealed;
}

function sealOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset + length - SEAL_BYTES, SEAL_BYTES);
}
