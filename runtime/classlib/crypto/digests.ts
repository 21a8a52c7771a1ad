/** Digests in progress. The library's hash objects cannot go into a state, so their fields are kept between calls. */
import { md5, sha1 } from '@noble/hashes/legacy';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2';
import { currentMachine } from '../../jvm/current.ts';
import { COSTS } from '../../kernel/costs.ts';
import { securityException } from './exceptions.ts';

/** By name, in upper case and with no hyphen. `oid` is the algorithm's ASN.1 object identifier. */
const ALGORITHMS = new Map([
  ['MD5', { hash: md5, oid: '1.2.840.113549.2.5' }],
  ['SHA1', { hash: sha1, oid: '1.3.14.3.2.26' }],
  ['SHA224', { hash: sha224, oid: '2.16.840.1.101.3.4.2.4' }],
  ['SHA256', { hash: sha256, oid: '2.16.840.1.101.3.4.2.1' }],
  ['SHA384', { hash: sha384, oid: '2.16.840.1.101.3.4.2.2' }],
  ['SHA512', { hash: sha512, oid: '2.16.840.1.101.3.4.2.3' }],
]);

/** The members of the library's `HashMD`, most of which it declares as protected. */
interface Hasher {
  buffer: Uint8Array;
  length: number;
  pos: number;
  get(): number[];
  set(...words: number[]): void;
  update(bytes: Uint8Array): void;
  digest(): Uint8Array;
}

export interface Digest {
  readonly algorithm: string;
  /** `null` until the first update. */
  progress: { registers: Int32Array; block: Uint8Array; hashedBytes: number } | null;
}

export function algorithmOf({ algorithm }: Digest): { hash: typeof sha256; oid: string } {
  const found = ALGORITHMS.get(algorithm);
  if (!found) throw securityException('NoSuchAlgorithm', `The handset has no digest named ${algorithm}`);
  return found;
}

export function newDigest(name: string): Digest {
  const digest = { algorithm: name.toUpperCase().replace('-', '').replace(/^SHA$/, 'SHA1'), progress: null };
  algorithmOf(digest);
  return digest;
}

function resume(digest: Digest): Hasher {
  const hasher = algorithmOf(digest).hash.create() as unknown as Hasher;
  if (!digest.progress) return hasher;
  const { registers, block, hashedBytes } = digest.progress;
  hasher.set(...registers);
  hasher.buffer.set(block);
  hasher.length = hashedBytes;
  hasher.pos = (hashedBytes >>> 0) % hasher.buffer.length;
  return hasher;
}

export function updateDigest(digest: Digest, bytes: Uint8Array): void {
  const hasher = resume(digest);
  hasher.update(bytes);
  currentMachine().clock.spend(bytes.length * COSTS.hashedByte);
  digest.progress = { registers: Int32Array.from(hasher.get()), block: hasher.buffer, hashedBytes: hasher.length };
}

/** Returns the hash, and resets the digest. */
export function finishDigest(digest: Digest): Uint8Array {
  const hasher = resume(digest);
  digest.progress = null;
  currentMachine().clock.spend(hasher.buffer.length * COSTS.hashedByte);
  return hasher.digest();
}
