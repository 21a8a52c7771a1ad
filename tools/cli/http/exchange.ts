/** A suite's request on Node. It goes out as the suite wrote it, and a redirect comes back like any other response. */
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { connect as connectSecurely, TLSSocket } from 'node:tls';
import {
  type HttpAnswer,
  type HttpFailure,
  type HttpRequest,
  NETWORK_LIMITS,
  type Security,
} from '../../../runtime/index.ts';
import { answerWithin, headersToSend, RequestRefused, TOO_LARGE } from '../../shared/http.ts';
import { OWN_SERVER_HEADER } from '../own-server.ts';
import { outcomeOf } from './handshake.ts';

const FORBIDDEN: HttpAnswer = {
  status: 403,
  message: 'Forbidden',
  headers: [['content-length', '0']],
  body: new Uint8Array(0),
};

/** Never rejects. */
export function exchange(request: HttpRequest, cancelled: AbortSignal, timeoutMs?: number): Promise<HttpAnswer> {
  return answerWithin({ cancelled, timeoutMs }, async (signal) => {
    const url = new URL(request.address);
    const headers = headerLines(request, url);
    const socket = addAbortSignal(signal, socketTo(url));
    try {
      await once(socket, socket instanceof TLSSocket ? 'secureConnect' : 'connect');
      const security = socket instanceof TLSSocket ? securityOf(socket) : undefined;
      if (security && 'failure' in security) return security;
      const answer = await send(socket, request, url, headers)
        .then((response) => read(response, request))
        .catch((error) => {
          if (signal.aborted || error instanceof RequestRefused) throw error;
          throw new RequestRefused("The server's response is cut short, or is not HTTP");
        });
      return security ? { ...answer, security } : answer;
    } finally {
      socket.destroy();
    }
  });
}

function socketTo({ protocol, hostname, port }: URL): Socket {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (protocol === 'http:') return connect({ host, port: Number(port || 80) });
  // Node still checks the certificate, but leaves the refusal to us, so that the suite can be given the certificate.
  return connectSecurely({
    host,
    port: Number(port || 443),
    servername: isIP(host) ? '' : host,
    rejectUnauthorized: false,
  });
}

function securityOf(socket: TLSSocket): Security | HttpFailure {
  try {
    return outcomeOf(socket);
  } catch {
    return { failure: "The server's certificate cannot be read" };
  }
}

/** Names and values in turn. Given that form, Node adds none of its own. */
function headerLines(request: HttpRequest, url: URL): string[] {
  const length = request.method === 'POST' ? ['Content-Length', String(request.body.length)] : [];
  // HTTP/1.1 requires `close` of a client that does not reuse connections (RFC 9112, section 9.3).
  return ['Host', url.host, ...headersToSend(request).flat(), ...length, 'Connection', 'close'];
}

function send(socket: Socket, { method, body }: HttpRequest, url: URL, headers: string[]): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    httpRequest({
      createConnection: () => socket,
      method,
      path: url.pathname + url.search,
      headers,
      // Game servers end lines with a bare LF, as phones allowed. Strictness guards reused connections, and we have none.
      insecureHTTPParser: true,
    })
      .on('response', resolve)
      .on('error', reject)
      .on('close', reject)
      .end(method === 'POST' ? body : undefined);
  });
}

async function read(response: IncomingMessage, { method }: HttpRequest): Promise<HttpAnswer> {
  if (response.headers[OWN_SERVER_HEADER]) return FORBIDDEN;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of response) {
    length += chunk.length;
    if (length > NETWORK_LIMITS.responseBytes) throw new RequestRefused(TOO_LARGE);
    chunks.push(chunk);
  }
  const { statusCode = 0, statusMessage = '', rawHeaders } = response;
  const headers = rawHeaders
    .flatMap((name, i): [string, string][] => (i % 2 === 0 ? [[name.toLowerCase(), rawHeaders[i + 1]]] : []))
    .filter(([name]) => name !== 'transfer-encoding');
  // Games size their buffers by `getLength`, and the whole body is known by now.
  if (method !== 'HEAD' && !response.headers['content-length']) headers.push(['content-length', String(length)]);
  return { status: statusCode, message: statusMessage, headers, body: new Uint8Array(Buffer.concat(chunks)) };
}
