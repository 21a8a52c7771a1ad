/** Carries out a suite's request with `fetch`, in either host. */
import { type HttpAnswer, type HttpRequest, NETWORK_LIMITS } from '../../runtime/index.ts';

/** These describe one hop, which is the host's business, and `fetch` refuses some of them. */
const HOP_HEADERS =
  /^(accept-encoding|connection|content-length|expect|host|keep-alive|te|trailer|transfer-encoding|upgrade)$/i;
/** `fetch` has already undone what these describe. */
const CODING_HEADERS = /^(content-encoding|content-length|transfer-encoding)$/;

/** Its message is meant for the suite. */
export class RequestRefused extends Error {}

export type Fetch = (address: string, options: RequestInit) => Promise<Response>;

/** Never rejects. Nothing of the user's goes with the request: no cookie, password, referrer or cached page. */
export async function exchange(
  fetch: Fetch,
  { method, address, headers, body }: HttpRequest,
  cancelled: AbortSignal,
  timeoutMs: number = NETWORK_LIMITS.timeoutMs,
): Promise<HttpAnswer> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const options = {
    method,
    headers: headers
      .filter(([name]) => !HOP_HEADERS.test(name))
      .map(([name, value]): [string, string] => [name, value]),
    body: method === 'POST' ? new Uint8Array(body) : null,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    cache: 'no-store',
    signal: AbortSignal.any([cancelled, timeout]),
  } as const;
  try {
    const response = await fetch(address, options);
    const bytes = await readBody(response);
    const length = method === 'HEAD' ? response.headers.get('content-length') : String(bytes.length);
    const received = [...response.headers].filter(([name]) => !CODING_HEADERS.test(name));
    if (length !== null) received.push(['content-length', length]);
    return { status: response.status, message: response.statusText, headers: received, body: bytes };
  } catch (error) {
    if (error instanceof RequestRefused) return { failure: error.message };
    if (timeout.aborted) return { failure: `The server did not answer within ${timeoutMs / 1000} seconds` };
    return { failure: cancelled.aborted ? 'The connection is closed' : 'The server could not be reached' };
  }
}

async function readBody({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    length += chunk.value.length;
    if (length > NETWORK_LIMITS.responseBytes) {
      await reader?.cancel();
      throw new RequestRefused('The response is too large');
    }
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
