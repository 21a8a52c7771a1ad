import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const ROUTES = {
  '/score': (response) => response.setHeader('Last-Modified', 'Sun, 06 Nov 1994 08:49:37 GMT').end('42'),
  '/echo': (response, { method, body }) => response.end(`${method} ${body}`),
  '/redirect': (response, { query }) => response.writeHead(302, { Location: query }).end(),
  '/huge': (response) => response.end(Buffer.alloc((8 << 20) + 1)),
  '/silent': () => {},
};

/** Answers as a game's server does, and adds what it is sent to `requests`. */
export function gameServer(requests) {
  return async (request, response) => {
    const [path, query] = request.url.split('?');
    const seen = { path, query, method: request.method, headers: request.headers, body: await text(request) };
    requests.push(seen);
    response.setHeader('Content-Type', 'text/plain').setHeader('Access-Control-Allow-Origin', '*');
    if (ROUTES[path]) ROUTES[path](response, seen);
    else response.writeHead(404).end('none');
  };
}

/** Gives the tests of a file a game's server on loopback. `requests` holds what it was sent during the test. */
export function useWebServer() {
  const site = { url: '', requests: [] };
  const server = createServer(gameServer(site.requests));
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => void site.requests.splice(0));
  afterAll(() => void server.close().closeAllConnections());
  return site;
}
