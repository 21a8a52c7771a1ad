/** Times the kernels on the handset, on HotSpot and on HotSpot's interpreter, from the same class files. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { Handset } from '../../runtime/index.ts';
import { assets } from '../cli/package-files.ts';
import { FIXTURES_DIR } from '../fixtures/cases.ts';
import { compile } from '../fixtures/java.ts';
import { writeStubs } from '../fixtures/stubs.ts';
import { bestOf, geometricMean, type Table } from './measure.ts';

const SOURCES = fileURLToPath(new URL('kernels', import.meta.url));
const HOTSPOT_MAIN = 'KernelMain.java';
const MANIFEST = 'MIDlet-Name: Kernels\nMIDlet-Vendor: Jamjar\nMIDlet-Version: 1.0\nMIDlet-1: Kernels,,KernelMidlet\n';
const ROUNDS = { compiled: 20, interpreted: 2 };
/** `KernelMidlet` starts a round this often. */
const ROUND_MS = 60_000;

interface Timing {
  checksum: number;
  ms: number;
}

/** @param only The kernels to run; all if empty. */
export async function benchJavaKernels(only: readonly string[]): Promise<Table> {
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-bench-'));
  try {
    const classes = join(scratch, 'classes');
    const jar = build(join(scratch, 'stubs'), classes);
    const all = readdirSync(SOURCES).flatMap((file) => (file.startsWith('Kernel') ? [] : file.replace('.java', '')));
    const results: { name: string; times: number[] }[] = [];
    for (const name of only.length > 0 ? only : all) {
      const timings = [
        await onHandset(jar, name),
        onHotSpot(classes, name, ROUNDS.compiled),
        onHotSpot(classes, name, ROUNDS.interpreted, '-Xint'),
      ];
      if (new Set(timings.map(({ checksum }) => checksum)).size > 1) throw new Error(`${name}: the checksums differ`);
      results.push({ name, times: timings.map(({ ms }) => ms) });
    }
    const means = [0, 1, 2].map((column) => geometricMean(results.map(({ times }) => times[column])));
    return {
      title: 'Java kernels',
      header: ['Kernel', 'Jamjar, ms', 'HotSpot, ms', '`-Xint`, ms', "Times HotSpot's", 'Times faster than `-Xint`'],
      rows: [...results, { name: 'Geometric mean', times: means }].map(({ name, times }) => {
        const [ours, hotSpot, interpreted] = times;
        return [name, ...[...times, ours / hotSpot, interpreted / ours].map((value) => value.toFixed(1))];
      }),
    };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function build(stubs: string, outDir: string): Uint8Array {
  writeStubs(join(FIXTURES_DIR, '../api-lists'), stubs);
  const sources = readdirSync(SOURCES).flatMap((file) => (file === HOTSPOT_MAIN ? [] : join(SOURCES, file)));
  compile({ sources, stubDirs: [stubs], target: '1.1', outDir });
  const classFiles = Object.fromEntries(readdirSync(outDir).map((file) => [file, readFileSync(join(outDir, file))]));
  execFileSync('javac', ['-cp', outDir, '-d', outDir, join(SOURCES, HOTSPOT_MAIN)]);
  return zipSync({ 'META-INF/MANIFEST.MF': Buffer.from(MANIFEST), ...classFiles });
}

async function onHandset(jar: Uint8Array, kernel: string): Promise<Timing> {
  const handset = await Handset.open({ assets });
  await handset.install([{ name: 'kernels.jar', bytes: jar }]);
  let output = '';
  handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  await handset.launch(handset.suites[0].id, { attributes: new Map([['Kernel', kernel]]) });
  await handset.advance(ROUND_MS - 1000);
  const ms = await bestOf(ROUNDS.compiled - 1, () => handset.advance(ROUND_MS));
  const checksums = output.trim().split('\n');
  if (checksums.length !== ROUNDS.compiled) throw new Error(`${kernel}: ${JSON.stringify(handset.report()?.uncaught)}`);
  return { checksum: Number(checksums.at(-1)), ms };
}

function onHotSpot(classes: string, kernel: string, rounds: number, ...flags: string[]): Timing {
  const output = execFileSync('java', [...flags, '-cp', classes, 'KernelMain', kernel, `${rounds}`], {
    encoding: 'utf8',
  });
  const [checksum, ms] = output.split(' ').map(Number);
  return { checksum, ms };
}
