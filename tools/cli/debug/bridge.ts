import { randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { DEBUGGER_ACCEPT_PATH, DEBUGGER_HEADER, DEBUGGER_SEND_PATH } from '../../shared/live.ts';
import { isFromOwnPage } from '../serve.ts';
import type { DebugPort } from './port.ts';

/** The routes that carry a debugger's bytes to and from the page, whose Worker speaks JDWP. */
export function bridgeRoutes(port: DebugPort): Record<string, RequestListener> {
  const sockets = new Map<unknown, Socket>();

  async function accept(_: IncomingMessage, response: ServerResponse): Promise<void> {
    const closed = new AbortController();
    response.on('close', () => closed.abort());
    const socket = await port.accept(closed.signal).catch(() => null);
    if (!socket) return;
    const id = randomUUID();
    sockets.set(id, socket);
    response.writeHead(200, { 'Content-Type': 'application/octet-stream', [DEBUGGER_HEADER]: id }).flushHeaders();
    socket.on('close', () => response.end()).pipe(response);
    response.on('close', () => {
      sockets.delete(id);
      socket.destroySoon();
    });
  }

  function send(request: IncomingMessage, response: ServerResponse): void {
    const socket = sockets.get(request.headers[DEBUGGER_HEADER]);
    if (!socket) return void response.writeHead(404).end();
    request.on('data', (bytes) => socket.writable && socket.write(bytes));
    request.on('end', () => response.writeHead(204).end());
  }

  const guarded =
    (route: RequestListener): RequestListener =>
    (request, response) =>
      request.method === 'POST' && isFromOwnPage(request) ? route(request, response) : response.writeHead(403).end();
  return { [DEBUGGER_ACCEPT_PATH]: guarded(accept), [DEBUGGER_SEND_PATH]: guarded(send) };
}
