import type { Diagnostic } from './diagnostic.ts';
import { inEnglish } from './wording.ts';

/** The status codes of MIDP's over-the-air provisioning that apply to an unsigned suite. */
const STATUS_TEXT = {
  901: 'Insufficient Memory',
  902: 'User Cancelled',
  903: 'Loss of Service',
  904: 'JAR size mismatch',
  905: 'Attribute Mismatch',
  906: 'Invalid Descriptor',
  907: 'Invalid JAR',
  908: 'Incompatible Configuration or Profile',
} as const;

export type InstallStatus = keyof typeof STATUS_TEXT;

/** A suite was not installed, and nothing has changed. The message tells the user why, in English. */
export class InstallError extends Error {
  override name = 'InstallError';
  readonly statusText: string;

  constructor(
    readonly status: InstallStatus,
    readonly diagnostic: Diagnostic,
    options?: ErrorOptions,
  ) {
    super(inEnglish(diagnostic), options);
    this.statusText = STATUS_TEXT[status];
  }
}

export function messageOf(error: unknown): string {
  return (error as Partial<Error> | null)?.message ?? String(error);
}
