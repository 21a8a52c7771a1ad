/** Serves the built site as a static host across a network would: gzipped, late, and through one link. */
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Serving } from '../cli/serve.ts';

const ROUND_TRIP_MS = 30;
/** Responses take turns on the link, with this much each. */
const TURN_BYTES = 16 * 1024;
/** The types that a browser insists on. */
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export async function serveFromAfar(siteDir: string, megabitsPerSecond: number): Promise<Serving> {
  const bodies = new Map<string, Buffer>();
  let linkFreeAt = 0;
  const server = createServer(async ({ url = '/', headers }, response) => {
    const path = join(siteDir, url === '/' ? 'index.html' : url);
    await sleep(ROUND_TRIP_MS);
    if (!existsSync(path)) return void response.writeHead(404).end();
    // The site does not change meanwhile.
    if (headers['if-none-match']) return void response.writeHead(304).end();
    const body = bodies.get(path) ?? gzipSync(readFileSync(path));
    bodies.set(path, body);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', ETag: '"1"' });
    for (let at = 0; at < body.length; at += TURN_BYTES) {
      const part = body.subarray(at, at + TURN_BYTES);
      linkFreeAt = Math.max(linkFreeAt, performance.now()) + (8 * part.length) / (1000 * megabitsPerSecond);
      await sleep(Math.max(0, linkFreeAt - performance.now()));
      response.write(part);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
