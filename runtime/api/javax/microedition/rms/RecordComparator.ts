/** Orders the records of an enumeration. */
export interface RecordComparator {
  /** Says whether the first record `PRECEDES`, `FOLLOWS` or is `EQUIVALENT` to the second. An empty one is `null`. */
  compare(first: Int8Array | null, second: Int8Array | null): number;
}

export const RecordComparator = { EQUIVALENT: 0, FOLLOWS: 1, PRECEDES: -1 } as const;
