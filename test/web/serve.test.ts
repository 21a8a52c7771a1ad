import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ServeError, serve } from '../../tools/cli/serve.ts';

let root;
let siteDir;
let server;
let port;

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'jamjar-serve-'));
  siteDir = join(root, 'site');
  mkdirSync(siteDir);
  writeFileSync(join(siteDir, 'index.html'), 'the page');
  writeFileSync(join(root, 'site-notes.txt'), 'private');
  server = await serve({ siteDir, port: 0, files: [{ name: '../a game.jar', bytes: Buffer.from('the game') }] });
  port = Number(new URL(server.url).port);
});

afterAll(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

function get(path, { host = `127.0.0.1:${port}`, method = 'GET' } = {}) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, method, headers: { host } }, async (response) =>
      resolve({ status: response.statusCode, body: await text(response), location: response.headers.location }),
    )
      .on('error', reject)
      .end();
  });
}

test('serves the site and the files that it was given', async () => {
  expect(await get('/')).toMatchObject({ status: 200, body: 'the page' });
  expect(JSON.parse((await get('/offer.json')).body).names).toEqual(['../a game.jar']);
  expect(await get('/offer/0')).toMatchObject({ status: 200, body: 'the game' });
});

test.each(['/offer/1', '/../site-notes.txt', '/%2e%2e/site-notes.txt', '/..%2fsite-notes.txt', '/%', '/%00', '//'])(
  'serves nothing private at %s',
  async (path) => {
    expect((await get(path)).body).toMatch(/^(the page)?$/);
  },
);

test.each(['example.test', '127.0.0.1.example.test', 'example.test:127.0.0.1'])('refuses the host %s', async (host) => {
  expect(await get('/offer/0', { host })).toMatchObject({ status: 403, body: '' });
});

test('only reads', async () => {
  expect((await get('/', { method: 'POST' })).status).toBe(405);
});

test('sends localhost to the origin that has the saves', async () => {
  expect(await get('/', { host: `localhost:${port}` })).toMatchObject({ status: 307, location: server.url });
});

test('says that a port is busy, rather than moving to another', async () => {
  const second = serve({ siteDir, port });
  await expect(second).rejects.toThrow(ServeError);
  await expect(second).rejects.toThrow(`Port ${port} is in use`);
});
