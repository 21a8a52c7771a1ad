import { MEGABYTE } from '../../kernel/bytes.ts';

/** Far above real use: the largest commercial games are a few tens of megabytes. */
export const INSTALL_LIMITS = {
  archiveBytes: 64 * MEGABYTE,
  inflatedBytes: 128 * MEGABYTE,
  entries: 50_000,
  /** An archive and all that is inside it may unpack to `inflatedBytes` and this many times its own size. */
  nestRatio: 20,
  /** The files in an archive and in the archives inside it, apart from those in JARs. */
  nestEntries: 200_000,
  nestDepth: 8,
  /** A compressed archive inside another has to be held in memory. */
  nestedArchiveBytes: 512 * MEGABYTE,
  /** A descriptor or a manifest. A signed manifest has a section for each entry. */
  attributeBytes: 8 * MEGABYTE,
  /** All of a suite's icons together, since every suite's are held in memory for the menu. */
  iconBytes: MEGABYTE,
} as const;
