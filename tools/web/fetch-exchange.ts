/** How the page carries out a suite's request, with `fetch`. */
import { type HttpAnswer, type HttpRequest, NETWORK_LIMITS } from '../../runtime/index.ts';
import { answerWithin, headersToSend, RequestRefused, TOO_LARGE } from '../shared/http.ts';

/** `fetch` has already decoded the body, so these headers no longer apply. */
const CODING_HEADERS = /^(content-encoding|content-length|transfer-encoding)$/;

export type Fetch = (address: string, options: RequestInit) => Promise<Response>;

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
