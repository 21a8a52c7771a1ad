/**
 * Measures a visitor's first launch in the built page, from the click on a game to its first frame:
 *
 *     npm run bench -- launch [NAME...] [--visits 5] [--mbits RATE]
 *
 * A name, such as `Planet`, selects some of the suites. `--mbits` sends the site gzipped over a link of that rate.
 */
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { Handset, type SuiteFile } from '../../runtime/index.ts';
import { bundledSuites } from '../cli/bundled.ts';
import { assets, SITE_DIR } from '../cli/package-files.ts';
import { serve } from '../cli/serve.ts';
import { toFrame } from '../shared/frame.ts';
import { launchChromium } from './chromium.ts';
import { serveFromAfar } from './distant-host.ts';
import { median, type Table } from './measure.ts';
import { firstVisit, until, untilIdle } from './page-visit.ts';
import { SMALL_JAR } from './start-up.ts';

const OPTIONS = { visits: { type: 'string', default: '5' }, mbits: { type: 'string' } } as const;
const TARGET_MS = 300;
const SMALL_NAME = 'A small JAR';

interface Game {
  name: string;
  /** The checksum of the phone's own "Starting..." screen, which does not count as a frame. */
  startingScreen: number;
}

const checksum = (bytes: Uint8ClampedArray): number => bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);

export async function benchPageLaunch(args: readonly string[]): Promise<Table> {
  const { values, positionals: names } = parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  const isWanted = (name: string): boolean => names.length === 0 || names.some((part) => name.includes(part));
  const serving = values.mbits ? serveFromAfar(SITE_DIR, Number(values.mbits)) : serve({ siteDir: SITE_DIR, port: 0 });
  const [site, browser] = await Promise.all([serving, launchChromium()]);
  const time = async (game: Game, prepare: (page: Page) => Promise<void>): Promise<number> => {
    const times: number[] = [];
    for (let visit = 0; visit < Number(values.visits); visit++) {
      const page = await firstVisit(browser, site.url);
      await prepare(page);
      times.push(await timeLaunch(page, game));
      await page.context().close();
    }
    return Math.round(median(times));
  };
  try {
    const small = await describe([{ name: 'small.jar', bytes: readFileSync(SMALL_JAR) }]);
    const rows: [string, number, number | string][] = [];
    if (isWanted(SMALL_NAME)) rows.push([SMALL_NAME, await time(small, addSmallJar), '']);
    for (const suite of bundledSuites().filter(({ name }) => isWanted(name))) {
      const game = await describe(await suite.load());
      rows.push([game.name, await time(game, untilIdle), await time(game, async () => {})]);
    }
    if (rows.some(([, ms]) => ms > TARGET_MS)) process.exitCode = 1;
    return {
      title: `From a visitor's first launch to the first frame${values.mbits ? `, at ${values.mbits} Mbit/s` : ''}`,
      header: ['Suite', `Once the page is idle, ms (at most ${TARGET_MS})`, 'As soon as the menu shows, ms'],
      rows: rows.map((row) => row.map(String)),
    };
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function describe(files: SuiteFile[]): Promise<Game> {
  const handset = await Handset.open({ trials: false, assets });
  await handset.install(files);
  const [{ id, name }] = handset.suites;
  await handset.launch(id);
  return { name, startingScreen: checksum(toFrame(handset.screen).rgba) };
}

async function addSmallJar(page: Page): Promise<void> {
  await untilIdle(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Add games').first().click()]);
  await chooser.setFiles(SMALL_JAR);
}

async function timeLaunch(page: Page, { name, startingScreen }: Game): Promise<number> {
  await page.evaluate(`addEventListener('click', ({ timeStamp }) => { window.clickedAt = timeStamp; }, true)`);
  await page.locator('.tile', { hasText: name }).click();
  // The title names the MIDlet that is running.
  const running = `shown.filter(({ title }) => title !== 'Jamjar')`;
  const firstFrame = `${running}.find(({ image }) => (${checksum})(image.data) !== ${startingScreen})`;
  await until(page, `${running}.length > 0`);
  // Looking for the frame is work, which must not compete with the launch.
  await page.waitForTimeout(2 * TARGET_MS);
  await until(page, `${firstFrame} !== undefined`);
  return page.evaluate<number>(`${firstFrame}.at - clickedAt`);
}
