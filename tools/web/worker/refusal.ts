import { InstallError } from '../../../runtime/index.ts';
import type { Refusal } from '../library-protocol.ts';

/** The refusal that an error is, or was caused by. Any other error is thrown again. */
export function refusalOf(error: unknown): Refusal {
  const found = [error, (error as Error | null)?.cause].find((each) => each instanceof InstallError);
  if (!found) throw error;
  const { status, statusText, message, diagnostic } = found;
  return { kind: 'failed', status, statusText, message, diagnostic };
}
