import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import sirv from 'sirv';
import { BROWSER_BUNDLE } from '../../tools/build/site.js';
import { parseInputScript } from '../../tools/cli/input-script.ts';
import { chooseProfile } from '../../tools/cli/profile.ts';
import { listFixtures, readSettings } from '../../tools/fixtures/cases.ts';
import { packSuite } from '../../tools/pack/pack-suite.ts';
import { suiteNamed, suiteThatRuns } from '../script/suites.ts';
import { assets } from '../support/assets.ts';
import { launchChromium, listen, SITE_DIR } from './support/browser.ts';
import { replay } from './support/replay.ts';

let browser;
let host;
let page;

beforeAll(async () => {
  const entryPoints = [join(__dirname, 'support/replay-worker.ts')];
  const { outputFiles } = await build({ ...BROWSER_BUNDLE, entryPoints, sourcemap: false, write: false });
  const serveSite = sirv(SITE_DIR);
  host = await listen((request, response) => {
    if (request.url === '/') response.writeHead(200, { 'Content-Type': 'text/html' }).end();
    else if (request.url !== '/replay.js') serveSite(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(outputFiles[0].text);
  });
  browser = await launchChromium();
  // Nothing may depend on the host's language or time zone, so these differ from Node's.
  page = await browser.newPage({ locale: 'tr-TR', timezoneId: 'Pacific/Chatham' });
  await page.goto(host.url);
  await page.evaluate(() => {
    window.worker = new Worker('replay.js', { type: 'module' });
  });
});

afterAll(async () => {
  await browser?.close();
  host?.close();
});

function replayInChromium(run) {
  return page.evaluate(
    (run) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(run);
      }),
    run,
  );
}

async function expectSameInBoth(run) {
  const [inChromium, inNode] = (await Promise.all([replayInChromium(run), replay(run, assets)])).map((text) =>
    JSON.parse(text),
  );
  expect(inChromium).toEqual(inNode);
  expect(inNode.report.transitions).not.toEqual([]);
}

test.each(listFixtures().map((fixture) => [`${fixture.kind}/${fixture.name}`, fixture]))(
  '%s gives the same screens, trace and report in Node and in Chromium',
  async (_, fixture) => {
    const settings = readSettings(fixture);
    const run = {
      jar: [...readFileSync(join(fixture.dir, 'suite.jar'))],
      inputs: parseInputScript(settings.input).inputs,
      ms: (settings.seconds ?? 10) * 1000,
      profile: chooseProfile(settings),
      locale: settings.locale,
      seed: 7,
    };
    await expectSameInBoth(run);
  },
);

const HOST_FACTS = `console.log(String(new Date()), new Date(2020, 6, 1).getTime(), Math.sin(1e9), 'I'.toLocaleLowerCase());
  console.log(Runtime.getRuntime().freeMemory());
  const down = (n) => { try { return down(n + 1); } catch { return n; } };
  console.log(down(0));`;

test.each([
  ['drawing', () => suiteNamed('drawing')],
  ['action game', async () => (await packSuite(join(__dirname, '../../tools/bench/action'))).files],
  ['look at its surroundings', () => suiteThatRuns(HOST_FACTS)],
])("a TypeScript suite's %s is the same in Node and in Chromium", async (_, pack) => {
  const [, jar] = await pack();
  await expectSameInBoth({ jar: [...jar.bytes], inputs: [], ms: 2000, seed: 7 });
});
