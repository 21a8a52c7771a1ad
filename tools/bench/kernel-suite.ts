/** Builds the Java sources of the benchmark into one suite, and times its kernels on the handset. */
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
import { bestOf } from './measure.ts';

export const KERNELS_DIR = fileURLToPath(new URL('kernels', import.meta.url));
const DRAWING_DIR = fileURLToPath(new URL('drawing', import.meta.url));
/** The one source that is for Java SE. */
export const HOTSPOT_MAIN = join(KERNELS_DIR, 'KernelMain.java');
export const ROUNDS = 20;

const MANIFEST = 'MIDlet-Name: Kernels\nMIDlet-Vendor: Jamjar\nMIDlet-Version: 1.0\nMIDlet-1: Kernels,,KernelMidlet\n';
/** `KernelMidlet` starts a round this often. */
const ROUND_MS = 60_000;

export interface Timing {
  checksum: number;
  ms: number;
}

export async function withKernelSuite<Result>(
  use: (jar: Uint8Array, classesDir: string) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-bench-'));
  try {
    const [stubs, outDir] = [join(scratch, 'stubs'), join(scratch, 'classes')];
    writeStubs(join(FIXTURES_DIR, '../api-lists'), stubs);
    const all = [KERNELS_DIR, DRAWING_DIR].flatMap((dir) => readdirSync(dir).map((file) => join(dir, file)));
    compile({ sources: all.filter((path) => path !== HOTSPOT_MAIN), stubDirs: [stubs], target: '1.1', outDir });
    const classFiles = Object.fromEntries(readdirSync(outDir).map((file) => [file, readFileSync(join(outDir, file))]));
    return await use(zipSync({ 'META-INF/MANIFEST.MF': Buffer.from(MANIFEST), ...classFiles }), outDir);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export async function timeOnHandset(jar: Uint8Array, kernel: string): Promise<Timing> {
  const handset = await Handset.open({ assets });
  await handset.install([{ name: 'kernels.jar', bytes: jar }]);
  let output = '';
  handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  await handset.launch(handset.suites[0].id, { attributes: new Map([['Kernel', kernel]]) });
  await handset.advance(ROUND_MS - 1000);
  const ms = await bestOf(ROUNDS - 1, () => handset.advance(ROUND_MS));
  const checksums = output.trim().split('\n');
  if (checksums.length !== ROUNDS) throw new Error(`${kernel}: ${JSON.stringify(handset.report()?.uncaught)}`);
  return { checksum: Number(checksums.at(-1)), ms };
}
