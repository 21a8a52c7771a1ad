/** What both hosts do with a suite's request, and how the page carries it out with `fetch`. */
import { type HttpAnswer, type HttpRequest, NETWORK_LIMITS } from '../../runtime/index.ts';

/** These describe one hop, which is the host's business. */
const HOP_HEADERS = /^(connection|content-length|expect|host|keep-alive|te|trailer|transfer-encoding|upgrade)$/i;
/** `fetch` has already undone what these describe. */
const CODING_HEADERS = /^(content-encoding|content-length|transfer-encoding)$/;
/** A token and a field value, as RFC 9110 has them. */
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\x80-\xff]*$/;

export const TOO_LARGE = 'The response is too large';

/** Its message is meant for the suite. */
export class RequestRefused extends Error {}

export type Fetch = (address: string, options: RequestInit) => Promise<Response>;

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

/** Never rejects. Nothing of the user's goes with the request: no cookie, password, referrer or cached page. */
export function exchange(
  fetch: Fetch,
  request: HttpRequest,
  cancelled: AbortSignal,
  timeoutMs?: number,
): Promise<HttpAnswer> {
  const { method, address, body } = request;
  return answerWithin({ cancelled, timeoutMs }, async (signal) => {
    const options = {
      method,
      headers: headersToSend(request),
      body: method === 'POST' ? new Uint8Array(body) : null,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      cache: 'no-store',
      signal,
    } as const;
    const response = await fetch(address, options);
    const bytes = await readBody(response);
    const length = method === 'HEAD' ? response.headers.get('content-length') : String(bytes.length);
    const received = [...response.headers].filter(([name]) => !CODING_HEADERS.test(name));
    if (length !== null) received.push(['content-length', length]);
    return { status: response.status, message: response.statusText, headers: received, body: bytes };
  });
}

async function readBody({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    length += chunk.value.length;
    if (length > NETWORK_LIMITS.responseBytes) {
      await reader?.cancel();
      throw new RequestRefused(TOO_LARGE);
    }
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
