import type { TraceEvent } from '../../runtime/index.ts';

/** A request or an SMS in one line. */
export function describeTraffic(event: Extract<TraceEvent, { kind: 'request' | 'message' | 'received' }>): string {
  if (event.kind === 'received') {
    const { sender, port, payload, isAccepted } = event;
    const fate = isAccepted ? '' : ', which no suite takes';
    return `Message from ${sender} to ${port === null ? 'the inbox' : `port ${port}`}${fate}: ${describePayload(payload)}`;
  }
  if (event.kind === 'message') {
    const { address, payload, isDelivered } = event;
    return `${isDelivered ? 'Sent' : 'Not sent'} to ${address}: ${describePayload(payload)}`;
  }
  const { method, address, answer } = event;
  return `${method} ${address}: ${'failure' in answer ? answer.failure : `${answer.status}, ${answer.bytes} bytes`}`;
}

function describePayload(payload: string | ArrayLike<number>): string {
  return typeof payload === 'string' ? payload : `${payload.length} bytes`;
}
