import { SiteSuites } from '../../tools/web/worker/site-suites.ts';

afterEach(() => jest.restoreAllMocks());

test('an engine that cannot be prepared does not fail the download of a JAR', async () => {
  const jar = Uint8Array.of(1, 2, 3);
  jest.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response(jar));
  const damaged = { has: () => true, prefetch: async () => {}, read: () => new Uint8Array(8) };
  const suites = new SiteSuites(new URL('http://127.0.0.1/suites/'), damaged, () => {});
  suites.catalog = [{ name: 'game', jar: 'game.jar', jarBytes: jar.length }];
  expect([...(await suites.readJar('game'))]).toEqual([...jar]);
});
