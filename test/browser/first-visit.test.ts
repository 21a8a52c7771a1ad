import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { Handset } from '../../runtime/index.ts';
import { bundledSuites } from '../../tools/cli/bundled.ts';
import { toFrame } from '../../tools/shared/frame.ts';
import { assets } from '../support/assets.ts';
import { listen, SITE_DIR, useSite } from './support/browser.ts';

const visit = useSite();
const GAMES = /\.jar$|assets\/script/;
/** The ground round MicroTank's board. */
const MICRO_TANK = 0x1d2b2a;

/** The site, on a host that keeps some files back until it is told what to do with them. */
let host;
beforeEach(async () => {
  const site = sirv(SITE_DIR);
  const held = [];
  const server = await listen((request, response) => {
    const answer = () => {
      if (host.holds?.test(request.url)) return held.push(answer);
      if (host.refuses?.test(request.url)) return response.destroy();
      host.sent.push(request.url);
      site(request, response);
    };
    answer();
  });
  const release = (stillHeld = null) => {
    host.holds = stillHeld;
    for (const answer of held.splice(0)) answer();
  };
  host = { ...server, sent: [], holds: GAMES, refuses: null, release };
});
afterEach(() => host.close());

const sign = (phone, name) => phone.page.getByRole('progressbar', { name: `Downloading ${name}` });

/** A handset that was given the bundled suites whole. */
async function stockedHandset() {
  const handset = await Handset.open({ assets });
  await handset.installBundled(bundledSuites());
  return handset;
}

function untilScreenOf({ screen }, { page }) {
  const sum = toFrame(screen).rgba.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
  return page.waitForFunction((wanted) => {
    const { data } = document.querySelector('.screen').getContext('2d').getImageData(0, 0, 240, 320);
    return data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0) === wanted;
  }, sum);
}

test('the whole menu shows within 600 KB, before any game has downloaded', async () => {
  const phone = await visit({ url: host.url });
  await untilScreenOf(await stockedHandset(), phone);
  const sizes = host.sent.map((path) => gzipSync(readFileSync(join(SITE_DIR, path.slice(1) || 'index.html'))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(600_000);
});

test("the page's own scripts leave the engines and the class library to the Worker", async () => {
  await visit({ url: host.url });
  const sources = host.sent
    .filter((path) => /^\/(page|chunk-\w+)\.js$/.test(path))
    .flatMap((path) => JSON.parse(readFileSync(join(SITE_DIR, `${path}.map`), 'utf8')).sources);
  expect(sources).toContainEqual(expect.stringContaining('page/main.tsx'));
  expect(sources.filter((path) => /runtime\/(api|jvm|script)\//.test(path))).toEqual([]);
});

test('a link waits for its game with a sign, and keys pressed meanwhile do not reach the game', async () => {
  const phone = await visit({ url: `${host.url}#play=MicroTank` });
  await sign(phone, 'MicroTank').waitFor();
  // A call would cover the game.
  await phone.key('green').click();
  host.release();
  await phone.untilPixels(MICRO_TANK);
  await sign(phone, 'MicroTank').waitFor({ state: 'detached' });
  await phone.key('green').click();
  await phone.untilState('Paused');
});

test('a game that cannot be had says so, and starts at the next try', async () => {
  const phone = await visit({ url: host.url });
  await phone.button('MicroTank').click();
  await sign(phone, 'MicroTank').waitFor();
  host.refuses = GAMES;
  host.release();
  await phone.see('MicroTank was not downloaded. Check your connection');
  host.refuses = null;
  await phone.button('MicroTank').click();
  await phone.untilPixels(MICRO_TANK);
});

test("a wait that began in the phone's menu can be stopped, and begun again", async () => {
  const phone = await visit({ url: host.url });
  for (const stop of [phone.button('Stop'), phone.key('red')]) {
    await phone.key('fire').click();
    await sign(phone, 'Jade Quest').waitFor();
    await stop.click();
    await sign(phone, 'Jade Quest').waitFor({ state: 'detached' });
    // This takes down the phone's message.
    await phone.key('soft1').click();
  }
  host.release();
  await phone.key('fire').click();
  await phone.untilState('Active');
});

test('the games download after the menu shows, and a later visit does not ask for them', async () => {
  host.release();
  const phone = await visit({ url: host.url });
  const countJars = () =>
    phone.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('jamjar'));
      const keys = await done(database.transaction('values').objectStore('values').getAllKeys());
      database.close();
      return keys.filter((key) => key.startsWith('archive/')).length;
    });
  while ((await countJars()) < 4) await phone.page.waitForTimeout(50);
  host.refuses = /\.jar$/;
  await phone.reload();
  await phone.button('MicroTank').click();
  await phone.untilPixels(MICRO_TANK);
});

test('the offline copy waits for a game that is starting', async () => {
  Object.assign(host, { refuses: /\.jar$/, holds: /service-worker/ });
  const phone = await visit({ url: host.url, serviceWorkers: 'allow' });
  while (!host.sent.includes('/offline.html')) await phone.page.waitForTimeout(25);
  host.refuses = null;
  const asked = phone.page.waitForRequest(/\.jar$/);
  host.holds = /service-worker|\.jar$/;
  await phone.button('MicroTank').click();
  await asked;
  host.release(/\.jar$/);
  const countWaiting = () => phone.page.evaluate(async () => (await navigator.locks.query()).pending.length);
  while ((await countWaiting()) === 0) await phone.page.waitForTimeout(25);
  expect(host.sent.filter((path) => path.includes('charsets'))).toEqual([]);
  host.release();
  await phone.untilPixels(MICRO_TANK);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(host.sent).toContainEqual(expect.stringContaining('charsets'));
});

test('a game plays while the sound bank downloads, and is heard afterwards', async () => {
  host.holds = /\.sf3$/;
  const phone = await visit({ url: host.url });
  await phone.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.isHeard ||= this.buffer.getChannelData(0).some((sample) => sample > 0.01);
      start.call(this, when);
    };
  });
  const asked = phone.page.waitForRequest(host.holds);
  await phone.button('Planet War').click();
  await asked;
  await phone.key('green').click();
  await phone.untilState('Paused');
  await phone.key('red').click();
  host.release();
  await phone.page.waitForFunction(() => window.isHeard);
});
