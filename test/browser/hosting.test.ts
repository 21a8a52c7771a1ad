import sirv from 'sirv';
import { listen, SITE_DIR, useSite } from './support/browser.ts';

const visit = useSite();
const FOLDER = 'some/folder/';

let host;
beforeAll(async () => {
  const serveSite = sirv(SITE_DIR);
  host = await listen((request, response) => {
    if (!request.url.startsWith(`/${FOLDER}`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    serveSite(request, response);
  });
});
afterAll(() => host.close());

test('the site works under any path of a host that sets no headers', async () => {
  const phone = await visit({ url: host.url + FOLDER });
  await phone.play();
  await phone.key('fire').click();
  await phone.untilBest(1);
});

test('there the Worker may compile code, but not reach another origin', async () => {
  const requests = [];
  const other = await listen((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' }).end();
  });
  try {
    const phone = await visit({ url: host.url + FOLDER });
    const results = await phone.page.workers()[0].evaluate(async (address) => {
      const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
      const load = new Function('address', 'return import(address)');
      const attempts = await Promise.allSettled([WebAssembly.compile(emptyModule), fetch(address), load(address)]);
      return attempts.map(({ status }) => status);
    }, other.url);
    expect(results).toEqual(['fulfilled', 'rejected', 'rejected']);
    expect(requests).toEqual([]);
  } finally {
    other.close();
  }
});
