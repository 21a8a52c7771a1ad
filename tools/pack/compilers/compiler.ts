import type { Folder } from '../folder.ts';

/** A file for the archive. */
export interface Resource {
  /** From the archive's root, with no `/` in front. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Turns something in `res/` into what the suite reads. Images among the results are shrunk afterwards. */
export interface Compiler {
  /** The paths that it compiles. A folder's path ends in `/`. */
  readonly matches: RegExp;
  /** Returns nothing for a file that only serves to compile another. To refuse one, throw `res.error(path, why)`. */
  compile(path: string, res: Folder): Resource[];
}
