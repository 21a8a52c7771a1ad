import type { TraceEvent } from '../../runtime/index.ts';

/** A request or an SMS in one line. */
export function describeTraffic(event: Extract<TraceEvent, { kind: 'request' | 'message' }>): string {
  if (event.kind === 'message') {
    const { address, payload } = event;
    return `Not sent to ${address}: ${typeof payload === 'string' ? payload : `${payload.length} bytes`}`;
  }
  const { method, address, answer } = event;
  return `${method} ${address}: ${'failure' in answer ? answer.failure : `${answer.status}, ${answer.bytes} bytes`}`;
}
