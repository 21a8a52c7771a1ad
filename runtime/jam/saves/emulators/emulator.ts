/** What the readers of other emulators' record stores have in common. docs/reference/file-formats.md has the formats. */
import { ByteReader } from '../../../jvm/classfile/byte-reader.ts';
import { LinkError } from '../../../jvm/classfile/link-error.ts';
import { type Diagnostic, diagnostic } from '../../install/diagnostic.ts';
import { InstallError } from '../../install/install-error.ts';

export interface SuiteName {
  readonly name: string;
  readonly vendor: string;
}

export interface Folder {
  readonly name: string;
  /** The name of the folder around it; empty if that is unknown. */
  readonly parentName: string;
  /** A way to read each file, by its name. */
  readonly files: ReadonlyMap<string, () => Promise<Uint8Array>>;
}

export interface ForeignStore {
  readonly name: string;
  readonly records: ReadonlyMap<number, Uint8Array>;
  /** Emulators let it fall behind the records' ids. */
  readonly nextId: number;
  readonly version: number;
  readonly lastModified: number;
  readonly shared?: boolean;
  readonly writable?: boolean;
  /** Whether `withoutReservedCharacters` has been applied to its name. */
  readonly isNameLossy?: boolean;
}

/** The stores that one folder holds. */
export interface FoundStores {
  /** How many folders up from this one the game's folder is. */
  readonly levelsUp: 0 | 1;
  read(): Promise<ForeignStore[]>;
}

export interface Emulator {
  find(folder: Folder): Promise<FoundStores | null>;
  /** The game that a game's folder is named for, as text for the user; `null` if the name tells nothing. */
  gameOf(folderName: string): string | null;
  /** Whether that text names this suite. */
  isGame(game: string, suite: SuiteName): boolean;
}

/** How emulators make a file's name of a suite's or a store's. */
export function withoutReservedCharacters(name: string): string {
  return name.replace(/[/\\:*?"<>|]/g, '');
}

export function refusal(problem: Diagnostic): InstallError {
  return new InstallError(907, problem);
}

export function readFileIn({ name, files }: Folder, fileName: string): Promise<Uint8Array> {
  const read = files.get(fileName);
  if (!read) throw refusal(diagnostic('saveIsMissing', `${name}/${fileName}`));
  return read();
}

export function damaged({ name }: Folder, fileName: string): InstallError {
  return refusal(diagnostic('saveIsDamaged', `${name}/${fileName}`));
}

/** Reads a file that Java's `DataOutputStream` wrote. Returns `null` if it ends too soon. */
export function parseData<Result>(bytes: Uint8Array, parse: (reader: ByteReader) => Result): Result | null {
  try {
    return parse(new ByteReader(bytes));
  } catch (error) {
    if (error instanceof LinkError) return null;
    throw error;
  }
}
