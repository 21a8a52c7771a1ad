/** Walks a store's records in either direction. When new or reset, it starts from whichever end it is asked for. */
export interface RecordEnumeration {
  numRecords(): number;
  hasNextElement(): boolean;
  hasPreviousElement(): boolean;
  /** Steps forward, and returns a copy of that record, or `null` if it is empty. */
  nextRecord(): Int8Array | null;
  nextRecordId(): number;
  /** Steps back, and returns a copy of that record, or `null` if it is empty. */
  previousRecord(): Int8Array | null;
  previousRecordId(): number;
  reset(): void;
  /** Filters and sorts the store's present records again, and resets. */
  rebuild(): void;
  /** Says whether to follow changes to the store. Turning it on rebuilds. */
  keepUpdated(keepUpdated: boolean): void;
  isKeptUpdated(): boolean;
  /** Ends the enumeration. Any later call throws `IllegalStateException`. */
  destroy(): void;
}
