import type {
  BackupContents,
  BackupImport,
  Diagnostic,
  Export,
  InstalledSuite,
  InstallStatus,
  KeptSaves,
  SuiteSettings,
} from '../../runtime/index.ts';
import type { Frame } from '../shared/frame.ts';
import type { Build } from '../shared/suite-search.ts';
import type { PickedFile } from './walk-protocol.ts';

/** A suite as the library shows it. */
export interface LibrarySuite
  extends Build,
    Pick<InstalledSuite, 'id' | 'title' | 'version' | 'jarBytes' | 'choice' | 'settings' | 'usage'> {
  description: string;
  /** The names of its MIDlets, in order. */
  midlets: string[];
}

export interface LibraryListing {
  installed: LibrarySuite[];
  /** The names of the bundled suites that are not installed. */
  absent: string[];
  /** The suites that were removed and still have kept saves. */
  removed: LibrarySuite[];
}

/** A listing that leaves out what earlier ones have sent, since copying thousands of suites would hold up the game. */
export interface ListingUpdate extends Omit<LibraryListing, 'installed'> {
  /** Of all installed suites, in order. */
  ids: string[];
  changed: LibrarySuite[];
}

export interface SavesInfo {
  hasSaves: boolean;
  kept: KeptSaves[];
}

/** An `InstallError`, which would lose its fields on the way to the page. */
export interface Refusal {
  kind: 'failed';
  status: InstallStatus;
  statusText: string;
  message: string;
  diagnostic: Diagnostic;
}

/** A handset on which the running suite is previewed. */
export interface PreviewInfo {
  name: string;
  width: number;
  height: number;
}

/** Throwaway runs of the running suite on its likely handsets. */
export interface PreviewApi {
  /** The first is the handset that the suite has now. There are none if no suite is running. */
  start(): Promise<PreviewInfo[]>;
  /** A frame is `null` if it has not changed. */
  advance(ms: number): Promise<(Frame | null)[]>;
  /** Ends the previews. Given one's index, it also makes that the suite's handset, and launches the MIDlet again. */
  end(chosen: number | null): Promise<void>;
}

/** What the page may do with the handset's suites and saves. Suites are given by id. */
export interface LibraryApi {
  list(): Promise<ListingUpdate>;
  /** A frame of the suite if one is stored, or else its icon. */
  readPicture(id: string): Promise<{ frame: Frame; isIcon: boolean } | null>;
  setFavourite(id: string, isFavourite: boolean): Promise<void>;
  clearHistory(id: string): Promise<void>;
  launch(id: string, midlet: number): Promise<Refusal | null>;
  remove(id: string, purge: boolean): Promise<void>;
  setSettings(id: string, settings: SuiteSettings): Promise<Refusal | null>;
  chooseAgain(id: string): Promise<void>;
  readJar(id: string): Promise<Uint8Array>;
  readBundledJar(name: string): Promise<Uint8Array>;

  describeSaves(id: string): Promise<SavesInfo>;
  listKept(id: string): Promise<KeptSaves[]>;
  exportSaves(id: string): Promise<Export>;
  /** Turns another emulator's folder, or a zip of it, into a file for `importSaves`. */
  convertSaves(id: string, files: readonly PickedFile[]): Promise<Uint8Array | Refusal>;
  /** Fails as `importSaves` would, and changes nothing. If the saves are another suite's, it gives that one's name. */
  checkSaves(id: string, file: Uint8Array): Promise<{ otherOwner?: string }>;
  importSaves(id: string, file: Uint8Array): Promise<void>;
  exportKept(id: string, keptId: string): Promise<Export>;
  returnToKept(id: string, keptId: string): Promise<void>;
  discardKept(id: string, keptId: string): Promise<void>;

  exportHandset(preferences: unknown): Promise<Export>;
  compareHandset(file: Uint8Array): Promise<BackupContents>;
  importHandset(file: Uint8Array, replaceSaves: boolean): Promise<BackupImport>;
}
