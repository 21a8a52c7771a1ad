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
import { listen, SITE_DIR } from './support/browser.ts';
import { inEveryBrowser } from './support/every-browser.ts';
import { replay } from './support/replay.ts';

const HOST_FACTS = `console.log(String(new Date()), new Date(2020, 6, 1).getTime(), Math.sin(1e9), 'I'.toLocaleLowerCase());
  console.log(Runtime.getRuntime().freeMemory());
  const down = (n) => { try { return down(n + 1); } catch { return n; } };
  console.log(down(0));`;

const fixtureRuns = listFixtures().map((fixture) => [
  `${fixture.kind}/${fixture.name}`,
  () => {
    const settings = readSettings(fixture);
    return {
      jar: [...readFileSync(join(fixture.dir, 'suite.jar'))],
      inputs: parseInputScript(settings.input).inputs,
      ms: (settings.seconds ?? 10) * 1000,
      profile: chooseProfile(settings),
      locale: settings.locale,
      seed: 7,
    };
  },
]);

const typeScriptRuns = [
  ['drawing', () => suiteNamed('drawing')],
  ['action game', async () => (await packSuite(join(__dirname, '../../tools/bench/action'))).files],
  ['look at its surroundings', () => suiteThatRuns(HOST_FACTS)],
].map(([name, pack]) => [
  `a TypeScript suite's ${name}`,
  async () => ({ jar: [...(await pack())[1].bytes], inputs: [], ms: 2000, seed: 7 }),
]);

/** Each run is prepared, and made in Node, once for all the browsers. */
const references = new Map();

async function runInNode(prepare) {
  const run = await prepare();
  return { run: JSON.stringify(run), inNode: JSON.parse(await replay(run, assets)) };
}

let host;

beforeAll(async () => {
  const entryPoints = [join(__dirname, 'support/replay-worker.ts')];
  const { outputFiles } = await build({ ...BROWSER_BUNDLE, entryPoints, sourcemap: false, write: false });
  const serveSite = sirv(SITE_DIR);
  host = await listen((request, response) => {
    if (request.url === '/') response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html>');
    else if (request.url !== '/replay.js') serveSite(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(outputFiles[0].text);
  });
});

afterAll(() => host?.close());

function replayInWorker(run) {
  window.worker ??= new Worker('replay.js', { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(JSON.parse(run));
  });
}

inEveryBrowser(
  (_, tab) => {
    beforeAll(() => tab.driver.goto(host.url));

    test.each([...fixtureRuns, ...typeScriptRuns])(
      "%s gives Node's screens, trace and report",
      async (name, prepare) => {
        if (!references.has(name)) references.set(name, await runInNode(prepare));
        const { run, inNode } = references.get(name);
        expect(JSON.parse(await tab.evaluate(replayInWorker, run))).toEqual(inNode);
        expect(inNode.report.transitions).not.toEqual([]);
      },
    );
  },
  // Nothing may depend on the host's language, and Turkish has its own rules for upper and lower case.
  { locale: 'tr-TR' },
);
