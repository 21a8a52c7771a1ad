/** The HTTP handling that both hosts share. */
import { type HttpAnswer, type HttpRequest, NETWORK_LIMITS } from '../../runtime/index.ts';

/** Hop-by-hop headers, which the host sets itself. */
const HOP_HEADERS = /^(connection|content-length|expect|host|keep-alive|te|trailer|transfer-encoding|upgrade)$/i;
/** A token and a field value, as RFC 9110 has them. */
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\x80-\xff]*$/;

export const TOO_LARGE = 'The response is too large';

/** Its message is meant for the suite. */
export class RequestRefused extends Error {}

/** Carries out a request within the time limit, and turns whatever goes wrong into a failure for the suite. */
export async function answerWithin(
  { cancelled, timeoutMs = NETWORK_LIMITS.timeoutMs }: { cancelled: AbortSignal; timeoutMs?: number },
  carryOut: (signal: AbortSignal) => Promise<HttpAnswer>,
): Promise<HttpAnswer> {
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    return await carryOut(AbortSignal.any([cancelled, timeout]));
  } catch (error) {
    if (error instanceof RequestRefused) return { failure: error.message };
    if (timeout.aborted) return { failure: `The server did not answer within ${timeoutMs / 1000} seconds` };
    return { failure: cancelled.aborted ? 'The connection is closed' : 'The server could not be reached' };
  }
}

/** The suite's headers, with one character for each byte, and the `user:password@` of its address as Basic authentication. */
export function headersToSend({ address, headers }: HttpRequest): [name: string, value: string][] {
  const sent = headers
    .filter(([name]) => !HOP_HEADERS.test(name))
    .map(([name, text]): [string, string] => {
      const value = bytesOf(text).replace(/^[\t\r\n ]+|[\t\r\n ]+$/g, '');
      if (HEADER_NAME.test(name) && HEADER_VALUE.test(value)) return [name, value];
      throw new RequestRefused(`The header "${name}" has a character that HTTP does not allow`);
    });
  const { username, password } = new URL(address);
  if ((username || password) && !sent.some(([name]) => /^authorization$/i.test(name))) {
    const unescaped = `${username}:${password}`.replace(/%([\da-f]{2})/gi, (_, hex) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
    sent.push(['Authorization', `Basic ${btoa(unescaped)}`]);
  }
  return sent;
}

/** ISO-8859-1, in which responses' headers are read, so that a cookie goes back as it came. Any other text is UTF-8. */
function bytesOf(text: string): string {
  return /[\u0100-\uffff]/.test(text) ? String.fromCharCode(...new TextEncoder().encode(text)) : text;
}
