import type { SuiteSettings } from '../settings/settings.ts';
import type { HandsetChoice } from './choice/reasons.ts';

export interface MidletEntry {
  readonly name: string;
  readonly className: string;
  /** The image file that stands for it in the menu. */
  readonly icon: Uint8Array | null;
}

/** What the handset knows about a suite without opening its archive. */
export interface InstalledSuite {
  /** Names the suite in storage, and stays the same through updates. It holds no `/`. */
  readonly id: string;
  readonly name: string;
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
}
