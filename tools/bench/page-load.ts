/** Measures a first visit to the built page: what it downloads before the menu shows, and how soon a suite then starts. */
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { SITE_DIR } from '../cli/package-files.ts';
import { serve } from '../cli/serve.ts';
import { launchChromium } from './chromium.ts';
import { median, type Table } from './measure.ts';
import { SMALL_JAR } from './start-up.ts';

const VISITS = 5;

/** These run in the page. They read one pixel, near the middle of the left edge. */
const PIXEL = `[...document.querySelector('canvas').getContext('2d').getImageData(2, 200, 1, 1).data].slice(0, 3).join()`;
const IS_ON = `document.querySelector('canvas') && ${PIXEL} !== '0,0,0'`;
/** The small suite's background is 0x203050. */
const WATCH_LAUNCH = `window.launchMs = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
  const look = () => (${PIXEL} === '32,48,80' ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look));
  look();
}, { once: true, capture: true })); 0`;

export async function benchPageLoad(): Promise<Table> {
  const [site, browser] = await Promise.all([serve({ siteDir: SITE_DIR, port: 0 }), launchChromium()]);
  try {
    const paths = new Set<string>();
    const launches: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      const context = await browser.newContext({ serviceWorkers: 'block' });
      const note = (request: { url(): string }): unknown =>
        request.url().startsWith(site.url) && paths.add(request.url());
      context.on('request', note);
      const page = await context.newPage();
      await page.goto(site.url);
      await until(page, IS_ON);
      context.off('request', note);
      launches.push(await timeLaunch(page));
      await context.close();
    }
    const kilobytes = async (isSuite: boolean): Promise<string> => {
      const wanted = [...paths].filter((url) => url.includes('/suites/') === isSuite);
      const bodies = await Promise.all(wanted.map(async (url) => (await fetch(url)).arrayBuffer()));
      return (bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000).toFixed(0);
    };
    return {
      title: "The page's first visit",
      header: [
        'Page, runtime and fonts, KB gzipped',
        'Bundled suites, KB',
        "From the key to a small JAR's first frame, ms",
      ],
      rows: [[await kilobytes(false), await kilobytes(true), median(launches).toFixed(0)]],
    };
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function timeLaunch(page: Page): Promise<number> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Add games').first().click()]);
  await chooser.setFiles(SMALL_JAR);
  await page
    .getByText(/installed/i)
    .first()
    .waitFor();
  await page.evaluate(WATCH_LAUNCH);
  await page.keyboard.press('Enter');
  return page.evaluate<number>('window.launchMs');
}

/** Playwright's own wait evaluates text in a way that the page's security policy forbids. */
async function until(page: Page, condition: string): Promise<void> {
  while (!(await page.evaluate(condition))) await page.waitForTimeout(10);
}
