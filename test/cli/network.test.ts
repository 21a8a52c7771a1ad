import { serve } from '../../tools/cli/serve.ts';
import { exchange } from '../../tools/web/fetch-exchange.ts';
import { useWebServer } from '../support/web-server.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, write, path } = workspace();
const site = useWebServer();

async function run(addresses, attributes = {}, flags = ['--allow-network']) {
  const gets = addresses.map((address, i) => [`Get-${i + 1}`, address.startsWith('/') ? site.url + address : address]);
  write('web.jar', jarOf('web-client', { ...Object.fromEntries(gets), ...attributes }));
  const { stdout, stderr } = await jamjar('run', 'web.jar', ...flags);
  return { lines: stdout.trimEnd().split('\n'), stderr };
}

test('without --allow-network the handset has no network', async () => {
  expect((await run(['/score'], {}, [])).lines).toEqual([
    'javax.microedition.io.ConnectionNotFoundException: The handset has no signal',
    'no link',
    'permission 0',
  ]);
  expect(site.requests).toEqual([]);
});

test('with it a suite gets pages, but opens no link', async () => {
  const { lines, stderr } = await run(['/score', '/redirect?/echo', '/lost'], { Link: site.url });
  expect(lines).toEqual([
    ...['200 text/plain 2 784111777000 while others ran', '42'],
    ...['302 text/plain 0 0 while others ran', ''],
    ...['404 text/plain 4 0 while others ran', 'none'],
    ...['no link', 'permission 1'],
  ]);
  expect(stderr).toContain(`GET ${site.url}/score: 200, 2 bytes`);
  expect(site.requests.map(({ headers }) => headers.accept)).toEqual(Array(3).fill('text/score'));
});

test('a body makes a POST, whose length the host works out', async () => {
  expect((await run(['/echo'], { Body: 'points=7' })).lines[1]).toBe('POST points=7');
  expect(site.requests[0].headers['content-length']).toBe('8');
});

test('what goes past a limit is an IOException', async () => {
  expect((await run(['/huge', 'http://'])).lines.slice(0, 2)).toEqual([
    'java.io.IOException: The response is too large',
    'java.lang.IllegalArgumentException: http:// is not a web address',
  ]);
  const { lines } = await run(['/echo'], { Body: 'x', Padding: 1 << 20 });
  expect(lines[0]).toBe('java.io.IOException: The request is too large');
  expect(site.requests.filter(({ path }) => path === '/echo')).toEqual([]);
});

test("the page's client gives up on a server that says nothing", async () => {
  const request = { method: 'GET', address: `${site.url}/silent`, headers: [], body: new Uint8Array(0) };
  expect(await exchange(fetch, request, new AbortController().signal, 50)).toEqual({
    failure: 'The server did not answer within 0.05 seconds',
  });
});

test("Jamjar's own server turns a suite away", async () => {
  write('site/index.html', 'page');
  const own = await serve({ siteDir: path('site'), port: 0 });
  try {
    expect(await (await fetch(own.url)).text()).toBe('page');
    const { lines } = await run([own.url, own.url.replace('127.0.0.1', 'localhost')]);
    expect([lines[0], lines[2]]).toEqual(Array(2).fill('403 null 0 0 while others ran'));
  } finally {
    await own.close();
  }
});
