/**
 * Measures a scene of any suite in the page, in Chromium, with sound:
 *
 *     npm run bench -- game SUITE [KEYS] [--from SECONDS] [--seconds 10] [--throttle 1,4] [--device ID] [--shot FILE.png]
 *       [--property KEY=VALUE] [--press ArrowLeft,ArrowRight] [--presses 20] [--worker]
 *
 * SUITE is a suite's folder or a JAR. KEYS is a file in the language of `--input`, which plays the suite up to the scene
 * and through it. Each throttle slows the processor that many times, and is measured on the seconds that follow the one
 * before. Then, unless `--presses` is 0, each is tried with presses of the computer's keys, which must change the scene's
 * start. The status is 1 if one misses the next frame. The phone is on the page's own thread, which is all that the
 * throttle slows, unless `--worker` is given.
 */
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { BROWSER_BUNDLE } from '../build/site.js';
import { bundleWorker, WORKER_CHUNKS_MODULE } from '../build/worker.js';
import { addProperty } from '../cli/arguments.ts';
import { parseInputScript } from '../cli/input-script.ts';
import { chooseProfile } from '../cli/profile.ts';
import { serve } from '../cli/serve.ts';
import { packSuite } from '../pack/pack-suite.ts';
import { CATALOG_FILE } from '../shared/catalog.ts';
import { launchChromium } from './chromium.ts';
import type { Answer, GamePage, GameRun, Timings } from './game-run.ts';
import { median, type Table } from './measure.ts';

/** The global that page/game.ts defines in the browser. */
declare const game: GamePage;

const ASSETS = fileURLToPath(new URL('../../assets', import.meta.url));
const STATIC = fileURLToPath(new URL('../web/static', import.meta.url));
const JAR_PATH = 'suite.jar';
/**
 * A trial plays for this long and up to a quarter more before its key, so that keys arrive at every point in a frame.
 */
const LEAD_IN_MS = 400;
const HOLD_MS = 400;
const OPTIONS = {
  from: { type: 'string', default: '0' },
  seconds: { type: 'string', default: '10' },
  throttle: { type: 'string', default: '1' },
  device: { type: 'string' },
  shot: { type: 'string' },
  property: { type: 'string', multiple: true },
  press: { type: 'string', default: 'ArrowLeft,ArrowRight' },
  presses: { type: 'string', default: '20' },
  worker: { type: 'boolean', default: false },
} as const;

export async function benchGameInPage(args: readonly string[]): Promise<Table> {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  const [suite, keys] = positionals;
  if (!suite) throw new Error("Give the suite's folder or JAR");
  const jar = statSync(suite).isDirectory() ? (await packSuite(suite)).jar : readFileSync(suite);
  const run: GameRun = {
    jarPath: JAR_PATH,
    profile: chooseProfile(values),
    inputs: keys ? parseInputScript(readFileSync(keys, 'utf8')).inputs : [],
    attributes: [
      ...(values.property ?? []).reduce((earlier, text) => addProperty(text, earlier), new Map<string, string>()),
    ],
    fromMs: 1000 * Number(values.from),
  };
  const rates = values.throttle.split(',').map(Number);
  const rows = rates.map((rate) => [`${rate}x`]);
  await withGamePage(jar, async (page) => {
    await page.evaluate(([each, inWorker]) => game.prepare(each, { inWorker }), [run, values.worker] as const);
    // Browsers allow sound only after a user gesture.
    await page.getByRole('heading', { name: 'Jamjar' }).click();
    const devTools = await page.context().newCDPSession(page);
    const throttle = (rate: number) => devTools.send('Emulation.setCPUThrottlingRate', { rate });
    for (const [row, rate] of rates.entries()) {
      await throttle(rate);
      rows[row].push(...summarize(await page.evaluate((ms) => game.play(ms), 1000 * Number(values.seconds))));
    }
    if (values.shot) await page.locator('.screen').screenshot({ path: values.shot });
    for (const [row, rate] of rates.entries()) {
      await throttle(rate);
      const answers = await tryKeys(page, values.press.split(','), Number(values.presses));
      if (answers.some(({ frames }) => frames !== 1)) process.exitCode = 1;
      rows[row].push(...summarizeAnswers(answers));
    }
  });
  return {
    title: `${suite} on ${run.profile.id} in Chromium, from ${values.from} s${values.worker ? ', in a Worker' : ''}`,
    header: [
      'Throttle',
      'Frames a second',
      "Handset's speed",
      'Longest frame (ms)',
      'Work a frame (ms)',
      'Keys shown by the next frame',
      'Most frames',
      'Key to screen, median (ms)',
      'Longest (ms)',
    ],
    rows,
  };
}

async function tryKeys(page: Page, keys: readonly string[], presses: number): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let trial = 0; trial < presses; trial++) {
    const key = keys[trial % keys.length];
    await page.evaluate(() => game.beginTrial());
    await setTimeout(LEAD_IN_MS * (1 + trial / presses / 4));
    await page.keyboard.press(key, { delay: HOLD_MS });
    const answer = await page.evaluate(() => game.endTrial());
    if (!answer) throw new Error(`${key} changed nothing on the screen in ${HOLD_MS} ms`);
    answers.push(answer);
  }
  return answers;
}

function summarizeAnswers(answers: readonly Answer[]): string[] {
  if (answers.length === 0) return ['-', '-', '-', '-'];
  const [frames, times] = [answers.map(({ frames }) => frames), answers.map(({ ms }) => ms)];
  return [
    `${frames.filter((count) => count === 1).length} of ${answers.length}`,
    ...[Math.max(...frames), median(times), Math.max(...times)].map((figure) => figure.toFixed(0)),
  ];
}

function summarize({ realMs, handsetMs, shownAt, busyMs }: Timings): string[] {
  const longest = Math.max(...shownAt.slice(1).map((time, n) => time - shownAt[n]));
  return [
    ((1000 * shownAt.length) / realMs).toFixed(1),
    `${Math.round((100 * handsetMs) / realMs)}%`,
    longest.toFixed(0),
    (busyMs / shownAt.length).toFixed(1),
  ];
}

function listAssets(): string[] {
  return readdirSync(ASSETS, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(ASSETS, path)).isFile())
    .map((path) => path.replaceAll(sep, posix.sep));
}

async function withGamePage(jar: Uint8Array, use: (page: Page) => Promise<void>): Promise<void> {
  const siteDir = mkdtempSync(join(tmpdir(), 'jamjar-bench-'));
  const site = await serve({ siteDir, port: 0 });
  try {
    cpSync(ASSETS, join(siteDir, 'assets'), { recursive: true });
    writeFileSync(join(siteDir, JAR_PATH), jar);
    cpSync(STATIC, siteDir, { recursive: true });
    mkdirSync(join(siteDir, 'suites'));
    writeFileSync(join(siteDir, 'suites', CATALOG_FILE), '[]');
    const options = { ...BROWSER_BUNDLE, outdir: siteDir };
    await build({
      ...options,
      entryPoints: [
        { in: 'tools/bench/page/game.ts', out: 'page' },
        { in: 'tools/web/styles/main.css', out: 'page' },
      ],
      define: { ASSET_PATHS: JSON.stringify(listAssets()) },
      inject: [WORKER_CHUNKS_MODULE],
      plugins: [bundleWorker('tools/bench/page/worker.ts', options)],
    });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(site.url);
      await use(page);
    } finally {
      await browser.close();
    }
  } finally {
    await site.close();
    rmSync(siteDir, { recursive: true });
  }
}
