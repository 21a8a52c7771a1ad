import type { FoundSuite, SkipCounts } from '../../runtime/index.ts';
import type { Refusal } from './library-protocol.ts';

/** One of the user's files. A `File` goes to the Worker without its contents being read. */
export interface PickedFile {
  /** From the name of the folder that the user gave, if any. */
  path: string;
  file: File;
}

export interface WalkUpdate {
  /** `null` for a file that is only counted, and at the end. */
  step: FoundSuite | (Refusal & { path: string }) | null;
  skipped: SkipCounts;
  isOver: boolean;
}

/** Finds the suites among the user's files, one at a time. */
export interface WalkApi {
  /** Replaces any earlier walk. */
  start(files: readonly PickedFile[]): Promise<void>;
  next(): Promise<WalkUpdate>;
  /** Frees what an unfinished walk holds. */
  stop(): Promise<void>;
}
