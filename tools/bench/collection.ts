/** Installs, lists and searches a large collection and a tenth of it, with the built command and in the built page. */
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import sirv from 'sirv';
import { crc32c, listingOf } from '../../runtime/index.ts';
import { COMMAND_PATH, SITE_DIR } from '../cli/package-files.ts';
import { encodePng } from '../cli/png.ts';
import { FIXTURES_DIR } from '../fixtures/cases.ts';
import { launchChromium } from './chromium.ts';
import type { Table } from './measure.ts';
import { firstVisit, until, untilIdle } from './page-visit.ts';

const SCREENS = ['128x128', '176x208', '240x320'];
/** It matches the three builds of one title. */
const QUERY = 'game0012';
/** How many suites the page installs when the rest are seeded. */
const UNSEEDED = 90;
/** Runs in the page. The service worker lets a POST through. */
const STORE_SEEDS = `fetch('seeds', { method: 'POST' }).then((response) => response.json()).then((seeds) => new Promise((resolve) => {
  indexedDB.open('jamjar').onsuccess = ({ target }) => {
    const transaction = target.result.transaction('values', 'readwrite');
    for (const [key, value] of seeds) transaction.objectStore('values').put(Uint8Array.fromBase64(value), key);
    transaction.oncomplete = () => resolve();
  };
}))`;
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Processor time in milliseconds and resident memory in megabytes, by the name of the step. */
type Costs = Map<string, [ms: number, megabytes: number]>;

/** @param isSeeded Measures only the page, and writes most records straight to its database, which is much quicker. */
export async function benchCollection(size: number, isSeeded = false): Promise<Table> {
  const [small, large] = [await measure(size / 10, isSeeded), await measure(size, isSeeded)];
  const rows = [...large].map(([step, costs]) => [
    step,
    ...costs.map((value, i) => `${small.get(step)?.[i].toFixed(0)} → ${value.toFixed(0)}`),
  ]);
  return { title: `${size / 10} → ${size} suites`, header: ['Step', 'Processor time, ms', 'Memory, MB'], rows };
}

async function measure(size: number, isSeeded: boolean): Promise<Costs> {
  const folder = mkdtempSync(join(tmpdir(), 'jamjar-collection-'));
  try {
    const zip = join(folder, 'games.zip');
    writeFileSync(zip, zipSync(Object.fromEntries(jarsOf(isSeeded ? UNSEEDED : size)), { level: 0 }));
    if (isSeeded) return await inPage(zip, UNSEEDED, await seedsUpTo(size));
    return new Map([...inCommand(zip, join(folder, 'home'), size), ...(await inPage(zip, size))]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const titleOf = (number: number): string =>
  `${String.fromCharCode(65 + (number % 26))} Game ${String(number).padStart(4, '0')}`;

/** Tiny suites, three builds to a title. Their titles are not in order, and each has an icon of about 1 KB. */
function jarsOf(size: number): [name: string, bytes: Uint8Array][] {
  const classes = unzipSync(readFileSync(join(FIXTURES_DIR, 'suites/many-records/suite.jar')));
  return Array.from({ length: size }, (_, index) => {
    const number = Math.floor(index / SCREENS.length);
    const manifest = `MIDlet-Name: ${titleOf(number)}\nMIDlet-Vendor: Studio ${number % 50}\nMIDlet-Version: 1.0\nMIDlet-1: A,/i.png,Main\n`;
    const pixels = Int32Array.from({ length: 18 * 18 }, (_, i) => Math.imul(i * i + index, 0x9e3779b1));
    const entries = {
      ...classes,
      'META-INF/MANIFEST.MF': strToU8(manifest),
      'i.png': encodePng({ width: 18, height: 18, pixels }),
    };
    return [`game${number}_${SCREENS[index % SCREENS.length]}.jar`, zipSync(entries, { level: 0 })];
  });
}

/** Stored records for the suites after the unseeded ones, in Base64. Each is a copy of one of the first title's. */
async function seedsUpTo(size: number): Promise<[key: string, value: string][]> {
  const listings = await Promise.all(jarsOf(SCREENS.length).map(([name, bytes]) => listingOf([{ name, bytes }])));
  const records = listings.map((listing) => JSON.parse(listing));
  return Array.from({ length: size - UNSEEDED }, (_, offset) => {
    const index = UNSEEDED + offset;
    const [name, build] = [titleOf(Math.floor(index / SCREENS.length)), index % SCREENS.length];
    const key = `suite/${String(index).padStart(16, '0')}`;
    const value = Buffer.from(JSON.stringify({ ...records[build], name, copy: build + 1, jarHash: key }));
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32c(value, key));
    return [key, Buffer.concat([value, checksum]).toString('base64')];
  });
}

function inCommand(zip: string, home: string, size: number): Costs {
  const run = (expected: string, ...args: string[]): [number, number] => {
    const command = ['--import', REPORT_USAGE, COMMAND_PATH, ...args, '--home', home];
    const { output } = spawnSync(process.execPath, command, {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    if (!output[1]?.includes(expected)) throw new Error(`jamjar ${args[0]} did not print "${expected}". ${output[2]}`);
    const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] as string);
    return [(userCPUTime + systemCPUTime) / 1000, maxRSS / 1024];
  };
  return new Map([
    ['`jamjar install`', run(`${size} installed`, 'install', zip)],
    ['`jamjar list`', run('3 builds', 'list')],
    ['`jamjar list WORD`', run('Game 0012: 3 builds', 'list', QUERY)],
  ]);
}

/** The time is that of all of Chromium's processes, and the memory is that of the page's. */
async function inPage(zip: string, size: number, seeds: readonly unknown[] = []): Promise<Costs> {
  const site = sirv(SITE_DIR, { etag: true });
  const server = createServer((request, response) =>
    request.method === 'POST' ? response.end(JSON.stringify(seeds)) : site(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  try {
    const session = await browser.newBrowserCDPSession();
    const processes = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo;
    const costs: Costs = new Map();
    const step = async (name: string, work: () => Promise<unknown>): Promise<void> => {
      const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
      await work();
      const after = await processes();
      const seconds = after.reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0);
      const renderers = after.filter(({ type }) => type === 'renderer').map(({ id }) => id);
      const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', renderers.join()], { encoding: 'utf8' });
      costs.set(`Page: ${name}`, [seconds * 1000, Math.max(...kilobytes.split('\n').map(Number)) / 1024]);
    };
    const page = await firstVisit(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await untilIdle(page);
    const reload = async (): Promise<void> => {
      await page.reload();
      await until(page, 'shown.length > 0');
    };
    if (seeds.length > 0) await page.evaluate(STORE_SEEDS).then(reload);
    await step(seeds.length > 0 ? `install the last ${size}` : 'install', async () => {
      await page.locator('input[type="file"]').first().setInputFiles(zip);
      // Waiting on a selector would search the page at every frame.
      while (!(await page.evaluate(`document.body.textContent.includes('${size} installed')`)))
        await page.waitForTimeout(250);
    });
    await step('reload, until the menu shows', reload);
    await step('open the library', async () => {
      await page.getByRole('button', { name: 'Library' }).click();
      const status = await page.locator('.finder [role="status"]').innerText();
      if (Number(status.replace(/\D/g, '')) * SCREENS.length < size + seeds.length)
        throw new Error(`The library has only ${status}`);
    });
    await step('search', async () => {
      await page.getByRole('searchbox').fill(QUERY);
      await page.getByText('1 game', { exact: true }).waitFor();
    });
    return costs;
  } finally {
    await browser.close();
    server.close();
  }
}
