import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { invoke, newArray } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';

const CHUNK = 512;

interface Skipping {
  stream: JavaObject;
  scratch: Int8Array | Uint16Array;
  wanted: number;
  skipped: number;
}

function continueReading(state: Skipping): Flow<bigint> {
  const { stream, scratch, wanted, skipped } = state;
  if (skipped >= wanted) return BigInt(skipped);
  const length = Math.min(CHUNK, wanted - skipped);
  const count =
    scratch instanceof Int8Array
      ? invoke('InputStream', stream, 'int read(byte[], int, int)', scratch, 0, length)
      : invoke('Reader', stream, 'int read(char[], int, int)', scratch, 0, length);
  return after(count, addCount, state);
}

const addCount = continuation('skipping.addCount', (state: Skipping, count: number): Flow<bigint> => {
  if (count < 0) return BigInt(state.skipped);
  state.skipped += count;
  return continueReading(state);
});

/** Skips bytes of an `InputStream` or chars of a `Reader` by reading them, and answers how many there were. */
export function skipByReading(stream: JavaObject, unit: 'byte' | 'char', count: bigint): Flow<bigint> {
  const wanted = Math.max(0, Number(count));
  return continueReading({ stream, scratch: newArray(unit, Math.min(CHUNK, wanted)), wanted, skipped: 0 });
}
