/** Measures what a first visit to the built page downloads: before the menu shows, and in the background afterwards. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { SITE_DIR } from '../cli/package-files.ts';
import { launchChromium } from './chromium.ts';
import type { Table } from './measure.ts';
import { firstVisit, untilIdle } from './page-visit.ts';

const BUDGET_KB = 600;

export async function benchPageLoad(): Promise<Table> {
  const sent: { path: string; at: number }[] = [];
  const site = sirv(SITE_DIR, { etag: true });
  const server = createServer((request, response) => {
    const asked = { path: request.url === '/' ? '/index.html' : String(request.url), at: Date.now() };
    // A file that the browser already has is answered with 304, and no body.
    response.on('finish', () => response.statusCode === 200 && sent.push(asked));
    site(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  try {
    const page = await firstVisit(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await untilIdle(page);
    const menuAt = await page.evaluate<number>('performance.timeOrigin + shown[0].drawnAt');
    const first = sent.filter(({ at }) => at <= menuAt);
    const later = (pattern: RegExp) => sent.filter(({ path, at }) => at > menuAt && pattern.test(path));
    if (kilobytes(first) > BUDGET_KB) process.exitCode = 1;
    const parts = {
      [`Before the menu shows (at most ${BUDGET_KB} KB)`]: first,
      'After it: the TypeScript engine': later(/^\/assets\/script\//),
      'After it: the bundled suites': later(/^\/suites\//),
      'After it: the rest of the site, for use offline': later(/^\/(?!assets\/script\/|suites\/)/),
    };
    return {
      title: "The page's first visit",
      header: ['Downloaded', 'Files', 'KB gzipped'],
      rows: Object.entries(parts).map(([part, files]) => [part, String(files.length), kilobytes(files).toFixed(0)]),
    };
  } finally {
    await browser.close();
    server.close();
  }
}

function kilobytes(files: readonly { path: string }[]): number {
  return files.reduce((sum, { path }) => sum + gzipSync(readFileSync(join(SITE_DIR, path))).length, 0) / 1000;
}
