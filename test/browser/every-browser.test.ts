/** What depends on the browser, in Chromium, Firefox and WebKit. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildServiceWorker } from '../../tools/build/service-worker.js';
import { jarOf } from '../cli/workspace.ts';
import { useWebServer } from '../support/web-server.ts';
import { SITE_DIR } from './support/browser.ts';
import { inEveryBrowser, siteIn } from './support/every-browser.ts';
import { COLORS, GAME } from './support/game.ts';
import { storedState } from './support/stored-state.ts';

const CHARSET_FIXTURE = join(__dirname, '../fixtures/jvm/character-streams');

const server = useWebServer();
const otherServer = useWebServer();

/** The site with another name for each chunk. */
let nextRelease;
beforeAll(async () => {
  nextRelease = mkdtempSync(join(tmpdir(), 'jamjar-site-'));
  const renamed = (text) => text.replace(/-[A-Z0-9]{8}\.js/g, '-next$&');
  cpSync(SITE_DIR, nextRelease, { recursive: true, filter: (path) => !/[A-Z0-9]{8}\.js$|\.map$/.test(path) });
  for (const name of readdirSync(SITE_DIR).filter((name) => name.endsWith('.js')))
    writeFileSync(join(nextRelease, renamed(name)), renamed(readFileSync(join(SITE_DIR, name), 'utf8')));
  await buildServiceWorker(nextRelease);
});
afterAll(() => rmSync(nextRelease, { recursive: true }));

/** Has the browser look for a new release, as it does when another tab opens the site, and waits for it to take over. */
async function takeNewRelease() {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: 'offline.html' });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const registration = await frame.contentWindow.navigator.serviceWorker.getRegistration();
  const replaced = registration.active;
  await registration.update();
  while (registration.active === replaced || registration.active?.state !== 'activated')
    await new Promise((resolve) => setTimeout(resolve, 50));
  frame.remove();
}

inEveryBrowser((visit) => {
  test('a game is installed, played and saved, and has its save after a reload and with a silent host', async () => {
    const site = siteIn();
    let isSilent = false;
    const tab = await visit((request, response) => isSilent || site(request, response));
    await tab.install(GAME);
    await tab.launch('Berry Picker', COLORS.grass);
    await tab.press('Enter');
    await tab.untilPixels(COLORS.gold, 100);
    await tab.untilOffline();

    for (isSilent of [false, true]) {
      await tab.reload();
      await tab.launch('Berry Picker', COLORS.grass);
      await tab.untilPixels(COLORS.gold, 100);
    }
  });

  test('a game that was left running continues on the next visit, and its slot is still there', async () => {
    const tab = await visit();
    await tab.install(GAME);
    await tab.launch('Berry Picker', COLORS.grass);
    await tab.press('Enter');
    await tab.untilPixels(COLORS.gold, 100);
    await tab.press('k');
    await tab.see('Saved in slot 1');
    const before = await tab.until(storedState);
    await tab.until(storedState, before);

    await tab.reload();
    await tab.click('Continue: Berry Picker');
    await tab.untilPixels(COLORS.gold, 100);
    // Only a game that still has its score of 1 makes it 2 with these keys.
    await tab.press('6');
    await tab.press('Enter');
    await tab.untilPixels(COLORS.gold, 200);
    await tab.click('Load slot 1');
    await tab.untilPixels(COLORS.gold, 100);
  });

  test('with the host gone, a TypeScript game plays its MIDI music and the inspector opens', async () => {
    const tab = await visit();
    await tab.untilOffline();
    tab.host.close();
    await tab.reload();
    await tab.listen();
    await tab.click('Planet War');
    await tab.untilHeard(0.5);
    await tab.click('Inspector');
    await tab.until(() => document.querySelector('[aria-label="State: Active"]') !== null);
  });

  test('with the host gone, a large character set is read', async () => {
    const tab = await visit();
    await tab.untilOffline();
    tab.host.close();
    await tab.reload();
    await tab.install({ name: 'a.jar', bytes: readFileSync(join(CHARSET_FIXTURE, 'suite.jar')) });
    await tab.press('Enter');
    const expected = readFileSync(join(CHARSET_FIXTURE, 'expected.txt'), 'utf8').trimEnd().split('\n');
    expect(await tab.outputUpTo(expected.at(-1))).toEqual(expected);
  });

  test('with the host gone, a consented request goes through the relay, and a redirect elsewhere does not', async () => {
    const tab = await visit();
    await tab.untilOffline();
    tab.host.close();
    const addresses = { 'Get-1': `${server.url}/redirect?${otherServer.url}/score`, 'Get-2': `${server.url}/score` };
    await tab.install({ name: 'web.jar', bytes: jarOf('web-client', addresses) });
    await tab.click('Hello');
    await tab.see('Let Hello use the network?');
    await tab.click('Allow');
    const output = await tab.outputUpTo('permission 1');
    expect(output[0]).toBe('java.io.IOException: The server could not be reached');
    expect(output).toContain('42');
    expect(otherServer.requests).toEqual([]);
  });

  test.each([
    ['first', () => {}],
    ['later', (tab) => tab.reload()],
  ])(
    'on a %s visit, a tab gets its own decoders and inspector after a new release',
    async (_, comeBack) => {
      let site = siteIn();
      const missing = [];
      const tab = await visit((request, response) => {
        site(request, response);
        if (response.statusCode === 404) missing.push(request.url);
      });
      await tab.untilOffline();
      await comeBack(tab);
      site = siteIn(nextRelease);
      await tab.evaluate(takeNewRelease);

      await tab.listen();
      await tab.install({ name: 'devices.jar', bytes: jarOf('vendor-devices') });
      await tab.click('Hello');
      await tab.outputUpTo('not a Siemens');
      expect(missing).toEqual([]);
      // The tones last 1.5 seconds, the MP3 1 and the AMR 0.5.
      await tab.untilHeard(2.6);

      // A reload runs the new release. The old one is deleted when the site is next opened with no tab on it.
      await tab.reload();
      await tab.until(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('-next-')));
      await tab.reload();
      await tab.until(async () => (await caches.keys()).length === 1);
    },
    120_000,
  );

  test("a Worker has the page's policy, so it can neither reach another server nor start a Worker with no policy", async () => {
    const site = siteIn();
    const tab = await visit((request, response) => {
      if (request.url !== '/nested.js') return site(request, response);
      response.setHeader('Content-Type', 'text/javascript').end('postMessage(null)');
    });
    const inWorker = async ([own, other]) => {
      const nested = new Promise((onmessage, onerror) => Object.assign(new Worker(own), { onmessage, onerror }));
      const attempts = await Promise.allSettled([fetch(own), fetch(other), nested]);
      postMessage(attempts.map(({ status }) => status));
    };
    const source = `(${inWorker})(${JSON.stringify([`${tab.host.url}nested.js`, `${server.url}/score`])})`;
    const results = await tab.evaluate((source) => {
      const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), {
        type: 'module',
      });
      return new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)));
    }, source);
    expect(results).toEqual(['fulfilled', 'rejected', 'rejected']);
    expect(server.requests).toEqual([]);
  });
});
