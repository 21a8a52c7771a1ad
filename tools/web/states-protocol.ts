import type { SetAsideState, Slot, StoredState } from '../../runtime/index.ts';

/** The saves that a rewind or a load has set aside. */
export interface NewerSaves {
  suiteId: string;
  keptId: string;
}

/** What the page may do with save states. Suites are given by id. */
export interface StatesApi {
  list(suiteId: string): Promise<StoredState[]>;
  /** The states of the games that were left running, newest first. */
  listResumable(): Promise<StoredState[]>;
  /** The games whose stored state could not be ended since the last call. */
  takeSetAside(): Promise<SetAsideState[]>;
  save(slot: Slot): Promise<void>;
  /** Resolves to `null` if it did not change the saves. */
  load(suiteId: string, slot: Slot): Promise<NewerSaves | null>;
  export(suiteId: string, slot: Slot): Promise<Uint8Array>;
  import(file: Uint8Array): Promise<{ suiteId: string; slot: number }>;
  delete(suiteId: string, slot: Slot): Promise<void>;
}
