import type { SuitePort } from '../../api/platform/suite.ts';

function show(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}` : part));
  } catch {
    // The value has a circular reference.
    return Object.prototype.toString.call(value);
  }
}

/** A `console` that writes lines to the handset's trace. */
export function createConsole(suite: SuitePort): Record<string, (...values: unknown[]) => void> {
  const writer =
    (stream: 'out' | 'err') =>
    (...values: unknown[]): void =>
      suite.print(stream, `${values.map(show).join(' ')}\n`);
  return { log: writer('out'), info: writer('out'), debug: writer('out'), warn: writer('err'), error: writer('err') };
}
