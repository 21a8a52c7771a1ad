/**
 * Measures a scene of any suite in Chromium, with sound:
 *
 *     npm run bench -- game FOLDER KEYS [--from SECONDS] [--seconds 10] [--throttle 1,4] [--device ID] [--shot FILE.png]
 *       [--property KEY=VALUE]
 *
 * KEYS is a file in the language of `--input`, which plays the suite up to the scene and through it. Each throttle
 * slows the processor that many times, and is measured on the seconds that follow the one before.
 */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { BROWSER_BUNDLE } from '../build/site.js';
import { addProperty } from '../cli/arguments.ts';
import { parseInputScript } from '../cli/input-script.ts';
import { chooseProfile } from '../cli/profile.ts';
import { serve } from '../cli/serve.ts';
import { packSuite } from '../pack/pack-suite.ts';
import { launchChromium } from './chromium.ts';
import type { GamePage, GameRun, Timings } from './game-run.ts';
import type { Table } from './measure.ts';

/** What page/game.ts defines in the browser. */
declare const game: GamePage;

const ASSETS = fileURLToPath(new URL('../../assets', import.meta.url));
const JAR_PATH = 'suite.jar';
const OPTIONS = {
  from: { type: 'string', default: '0' },
  seconds: { type: 'string', default: '10' },
  throttle: { type: 'string', default: '1' },
  device: { type: 'string' },
  shot: { type: 'string' },
  property: { type: 'string', multiple: true },
} as const;

export async function benchGameFrameRate(args: readonly string[]): Promise<Table> {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  const [folder, keys] = positionals;
  if (!keys) throw new Error("Give the suite's folder and a file of keys");
  const run: GameRun = {
    jarPath: JAR_PATH,
    assetPaths: listAssets(),
    profile: chooseProfile(values),
    inputs: parseInputScript(readFileSync(keys, 'utf8')).inputs,
    attributes: [
      ...(values.property ?? []).reduce((earlier, text) => addProperty(text, earlier), new Map<string, string>()),
    ],
    fromMs: 1000 * Number(values.from),
  };
  const rows: string[][] = [];
  await withGamePage(folder, async (page) => {
    await page.evaluate((each) => game.prepare(each), run);
    const devTools = await page.context().newCDPSession(page);
    for (const rate of values.throttle.split(',').map(Number)) {
      await devTools.send('Emulation.setCPUThrottlingRate', { rate });
      rows.push([`${rate}x`, ...summarize(await page.evaluate((ms) => game.play(ms), 1000 * Number(values.seconds)))]);
    }
    if (values.shot) await page.locator('canvas').screenshot({ path: values.shot });
  });
  return {
    title: `${folder} on ${run.profile.id} in Chromium, from ${values.from} s`,
    header: ['Throttle', 'Frames a second', "Handset's speed", 'Longest frame (ms)', 'Work a frame (ms)'],
    rows,
  };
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

async function withGamePage(folder: string, use: (page: Page) => Promise<void>): Promise<void> {
  const siteDir = mkdtempSync(join(tmpdir(), 'jamjar-bench-'));
  const site = await serve({ siteDir, port: 0 });
  try {
    cpSync(ASSETS, join(siteDir, 'assets'), { recursive: true });
    writeFileSync(join(siteDir, JAR_PATH), (await packSuite(folder)).jar);
    writeFileSync(join(siteDir, 'index.html'), '<!doctype html><body><script type="module" src="game.js"></script>');
    await build({ ...BROWSER_BUNDLE, entryPoints: ['tools/bench/page/game.ts'], outdir: siteDir });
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
