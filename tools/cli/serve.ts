import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import type { SuiteFile } from '../../runtime/index.ts';
import { OFFER_PATH, type Offer, offeredFilePath } from '../shared/offer.ts';
import { OWN_SERVER_HEADER } from './own-server.ts';

/** "J2ME" on a keypad. A browser keeps saves by origin, so changing this would hide everyone's. */
export const DEFAULT_PORT = 5263;
const LOOPBACK = '127.0.0.1';

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy': "frame-ancestors 'self'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  [OWN_SERVER_HEADER]: '1',
};

export interface ServeOptions {
  /** The folder that `buildSite` wrote. */
  siteDir: string;
  /** 0 takes any free port. */
  port?: number;
  /** Whether to show the page in the user's browser. */
  open?: boolean;
  /** Files for the page to offer for install. */
  files?: readonly SuiteFile[];
  /** The handlers for the paths of tools/shared/live.ts, if the page is to follow the builds of a suite. */
  live?: Record<string, RequestListener>;
}

export interface Serving {
  url: string;
  close(): Promise<void>;
}

/** The page could not be served. The message tells the user why. */
export class ServeError extends Error {
  override name = 'ServeError';
}

/** Serves the page to this computer alone. */
export async function serve({ port = DEFAULT_PORT, open, ...content }: ServeOptions): Promise<Serving> {
  const server = createServer(respondWith(content));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new ServeError(error.code === 'EADDRINUSE' ? portIsBusy(port) : `Cannot use port ${port}: ${error.message}`);
  });
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  if (open) await showInBrowser(url);
  return {
    url,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** For a POST. Any site that the user visits can post to this computer, but cannot hide its origin. */
export function isFromOwnPage({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}

/** A computer with no browser is no reason to stop: the caller prints the address. */
async function showInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const launcher = await open(url).catch(() => null);
  launcher?.on('error', () => {});
}

function portIsBusy(port: number): string {
  return (
    `Port ${port} is in use. If Jamjar is already running, it is at http://${LOOPBACK}:${port}/. ` +
    'Otherwise free the port, or choose another with --port: the browser keeps separate suites and saves for each port.'
  );
}

function respondWith({ siteDir, files = [], live }: ServeOptions): RequestListener {
  // `dev` looks at the folder for each request, so that a rebuilt site is served at once.
  const serveSite = sirv(siteDir, { dev: true, etag: true, extensions: ['html'] });
  const offer: Offer = { id: randomUUID(), names: files.map(({ name }) => name), isLive: live !== undefined };
  const routes = new Map(Object.entries(live ?? {}).map(([path, route]) => [`/${path}`, route]));
  const offered = new Map<string, Uint8Array | string>([
    [`/${OFFER_PATH}`, JSON.stringify(offer)],
    ...files.map(({ bytes }, index) => [`/${offeredFilePath(index)}`, bytes] as const),
  ]);

  return (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    // This prevents DNS rebinding: another site can point its own name at this computer, but then that name is in
    // `Host`.
    const [, host, port = ''] = /^(127\.0\.0\.1|localhost)(:\d+)?$/.exec(request.headers.host ?? '') ?? [];
    const body = offered.get(request.url ?? '');
    const route = routes.get(request.url ?? '');
    if (!host) response.writeHead(403).end();
    else if (!route && request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    // `localhost` is another origin, where the user's saves would seem to be gone.
    else if (host !== LOOPBACK) response.writeHead(307, { Location: `http://${LOOPBACK}${port}/` }).end();
    else if (body !== undefined) response.writeHead(200, { 'Content-Type': 'application/octet-stream' }).end(body);
    else (route ?? serveSite)(request, response);
  };
}
