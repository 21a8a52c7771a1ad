import { MEGABYTE } from '../../kernel/bytes.ts';

/** Far above real use: the largest commercial games are a few tens of megabytes. */
export const INSTALL_LIMITS = {
  archiveBytes: 64 * MEGABYTE,
  inflatedBytes: 128 * MEGABYTE,
  entries: 50_000,
  /** A descriptor or a manifest. A signed manifest has a section for each entry. */
  attributeBytes: 8 * MEGABYTE,
  /** All of a suite's icons together, since every suite's are held in memory for the menu. */
  iconBytes: MEGABYTE,
} as const;
