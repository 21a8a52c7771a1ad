import type { SuiteSettings } from '../settings/settings.ts';
import type { HandsetChoice } from './choice/reasons.ts';

export interface MidletEntry {
  readonly name: string;
  readonly className: string;
  /** The image file that stands for it in the menu. */
  readonly icon: Uint8Array | null;
}

/** What the user has done with a suite. */
export interface Usage {
  readonly isFavourite?: boolean;
  /** In milliseconds since 1970. */
  readonly playedAt?: number;
  /** How good the host found the stored picture. It is absent if there is no picture. */
  readonly pictureScore?: number;
}

/** What the handset knows about a suite without opening its archive. */
export interface InstalledSuite {
  /** Names the suite in storage, and stays the same through updates. It holds no `/`. */
  readonly id: string;
  /** Its title, with a number from the second copy on, as in `Marbles (2)`. */
  readonly name: string;
  /** The name that it gives itself. Suites that share one, in any case, are listed as builds of one game. */
  readonly title: string;
  /** The name of the JAR that it was installed from, without folders. It is empty if that is not known. */
  readonly fileName: string;
  readonly vendor: string;
  readonly version: string;
  readonly icon: Uint8Array | null;
  /** Never empty. */
  readonly midlets: readonly MidletEntry[];
  /** The manifest's attributes, overridden by the descriptor's. */
  readonly attributes: ReadonlyMap<string, string>;
  readonly jarBytes: number;
  /** The handset that was chosen for it at install, and by its trial. */
  readonly choice: HandsetChoice;
  /** The user's settings, which override that choice. */
  readonly settings: SuiteSettings;
  readonly usage: Usage;
}
