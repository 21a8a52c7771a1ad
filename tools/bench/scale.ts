/** Checks that time and memory scale linearly, by comparing each load with a tenth of it, in a home on disk. */
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { DEFAULT_PROFILE, Handset, type SuiteFile } from '../../runtime/index.ts';
import { DiskStorage } from '../cli/disk-storage.ts';
import { assets } from '../cli/package-files.ts';
import { FIXTURES_DIR } from '../fixtures/cases.ts';
import { benchCollection } from './collection.ts';
import { hostMegabytes } from './host-memory.ts';
import type { Table } from './measure.ts';

interface Load {
  readonly name: string;
  readonly size: number;
  /** The files to install, for a load of some size. */
  files(size: number): SuiteFile[];
}

const LOADS: readonly Load[] = [
  { name: 'records of 100 bytes', size: 10_000, files: (size) => [jarOf('Records', size)] },
  {
    name: 'MB of JAR',
    size: 30,
    files(size) {
      const pieces = Array.from({ length: size * 16 }, (_, i) => [`data/${i}`, randomBytes(65_536)]);
      return [jarOf('Large', 0, Object.fromEntries(pieces))];
    },
  },
];

/** With a number, it measures only a collection of that many suites. `seeded` may follow it. */
export async function benchScale([suites, mode]: readonly string[]): Promise<Table[]> {
  return suites
    ? [await benchCollection(Number(suites), mode === 'seeded')]
    : [await benchLoads(), await benchCollection(10_000)];
}

async function benchLoads(): Promise<Table> {
  const rows: string[][] = [];
  for (const load of LOADS) {
    // The first round warms up the JIT compiler.
    await measure(load, load.size / 10);
    const [small, large] = [await measure(load, load.size / 10), await measure(load, load.size)];
    const cells = large.map((value, i) => `${small[i].toFixed(i < 2 ? 0 : 1)} → ${value.toFixed(i < 2 ? 0 : 1)}`);
    rows.push([`${load.size / 10} → ${load.size} ${load.name}`, ...cells]);
  }
  const header = ['Load', 'Install and first run, ms', 'Open and run again, ms', "Host's memory while running, MB"];
  return { title: 'Scale, in processor time', header, rows };
}

async function measure({ files }: Load, size: number): Promise<number[]> {
  const home = mkdtempSync(join(tmpdir(), 'jamjar-scale-'));
  try {
    const first = await session(home, files(size));
    const second = await session(home, []);
    return [first.ms, second.ms, second.megabytes];
  } finally {
    rmSync(home, { recursive: true });
  }
}

/**
 * Opens a home, installs some suites, shows the menu and runs the first suite until it has read or made its records.
 */
async function session(home: string, files: readonly SuiteFile[]): Promise<{ ms: number; megabytes: number }> {
  const before = process.cpuUsage();
  const storage = await DiskStorage.open(home, { waitMs: 0 });
  const handset = await Handset.open({ assets, storage, profile: { ...DEFAULT_PROFILE, recordStoreKB: 2048 } });
  for (const file of files) await handset.install([file]);
  void handset.screen;
  let isDone = false;
  handset.subscribe((event) => {
    isDone ||= event.kind === 'output';
  });
  await handset.launch(handset.suites[0].id);
  while (!isDone && handset.running) await handset.advance(40);
  const { user, system } = process.cpuUsage(before);
  const megabytes = await hostMegabytes();
  if (!handset.running) throw new Error(JSON.stringify(handset.report()?.uncaught));
  await storage.close();
  return { ms: (user + system) / 1000, megabytes };
}

function jarOf(name: string, records = 0, resources: Record<string, Uint8Array> = {}): SuiteFile {
  const classes = unzipSync(readFileSync(join(FIXTURES_DIR, 'suites/many-records/suite.jar')));
  const manifest = `MIDlet-Name: ${name}\nMIDlet-Vendor: Jamjar\nMIDlet-Version: 1.0\nMIDlet-1: A,,Main\nRecords: ${records}\n`;
  const entries = { ...classes, ...resources, 'META-INF/MANIFEST.MF': strToU8(manifest) };
  return { name: 'suite.jar', bytes: zipSync(entries, { level: 1 }) };
}
