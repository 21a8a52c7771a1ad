/** Builds the Java sources of the benchmark into one suite. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { FIXTURES_DIR } from '../fixtures/cases.ts';
import { compile } from '../fixtures/java.ts';
import { writeStubs } from '../fixtures/stubs.ts';

export const KERNELS_DIR = fileURLToPath(new URL('kernels', import.meta.url));
const DRAWING_DIR = fileURLToPath(new URL('drawing', import.meta.url));
/** The one source that is for Java SE. */
export const HOTSPOT_MAIN = join(KERNELS_DIR, 'KernelMain.java');

const MANIFEST = 'MIDlet-Name: Kernels\nMIDlet-Vendor: Jamjar\nMIDlet-Version: 1.0\nMIDlet-1: Kernels,,KernelMidlet\n';

export async function withKernelSuite<Result>(
  use: (jarPath: string, classesDir: string) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-bench-'));
  try {
    const [stubs, outDir] = [join(scratch, 'stubs'), join(scratch, 'classes')];
    writeStubs(join(FIXTURES_DIR, '../api-lists'), stubs);
    const all = [KERNELS_DIR, DRAWING_DIR].flatMap((dir) => readdirSync(dir).map((file) => join(dir, file)));
    compile({ sources: all.filter((path) => path !== HOTSPOT_MAIN), stubDirs: [stubs], target: '1.1', outDir });
    const classFiles = Object.fromEntries(readdirSync(outDir).map((file) => [file, readFileSync(join(outDir, file))]));
    const jarPath = join(scratch, 'kernels.jar');
    writeFileSync(jarPath, zipSync({ 'META-INF/MANIFEST.MF': Buffer.from(MANIFEST), ...classFiles }));
    return await use(jarPath, outDir);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
