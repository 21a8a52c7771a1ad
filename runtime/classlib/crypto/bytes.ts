import { sha256 } from '@noble/hashes/sha2';
import { type Bytes, unsigned } from '../../api/core/arrays.ts';
import { slot } from '../../api/core/context.ts';
import { newArray } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkRange } from '../cldc/checks.ts';

const draws = slot('crypto.draws', () => ({ count: 0 }));

/** A copy on the suite's heap. */
export function copyOf(bytes: Bytes): Int8Array {
  const copy = newArray('byte', bytes.length);
  copy.set(bytes);
  return copy;
}

/** Part of a suite's array, not copied. */
export function rangeOf(bytes: Int8Array, offset: number, length: number): Uint8Array {
  checkRange(bytes.length, offset, length, 'IllegalArgumentException');
  return unsigned(bytes, offset, length);
}

/** These are not secret: like everything else in a run, they follow from the handset's seed and its clock. */
export function randomBytes(owner: JavaObject, length: number): Uint8Array {
  const { identities, clock } = currentMachine();
  const bytes = new Uint8Array(length);
  for (let start = 0; start < length; start += sha256.outputLen) {
    bytes.set(
      sha256(`${identities.hashOf(owner)} ${clock.date} ${draws().count++}`).subarray(0, length - start),
      start,
    );
  }
  return bytes;
}
