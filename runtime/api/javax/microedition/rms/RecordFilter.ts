/** Chooses the records of an enumeration. */
export interface RecordFilter {
  /** @param candidate The record's data, or `null` if it is empty. */
  matches(candidate: Int8Array | null): boolean;
}
