/** Builds the Java sources of the benchmark into suites. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { writeApiJar } from '../fixtures/api.ts';
import { compile } from '../fixtures/java.ts';

export const KERNELS_DIR = fileURLToPath(new URL('kernels', import.meta.url));
const DRAWING_DIR = fileURLToPath(new URL('drawing', import.meta.url));
/** The one source that is for Java SE. */
export const HOTSPOT_MAIN = join(KERNELS_DIR, 'KernelMain.java');

type Use<Result> = (jarPath: string, classesDir: string) => Promise<Result>;

export function withKernelSuite<Result>(use: Use<Result>): Promise<Result> {
  const all = [KERNELS_DIR, DRAWING_DIR].flatMap((dir) => readdirSync(dir).map((file) => join(dir, file)));
  return withSuite(
    'KernelMidlet',
    all.filter((path) => path !== HOTSPOT_MAIN),
    use,
  );
}

/** Builds a suite in a folder that lasts until `use` has finished. */
export async function withSuite<Result>(midlet: string, sources: string[], use: Use<Result>): Promise<Result> {
  const manifest = `MIDlet-Name: Kernels\nMIDlet-Vendor: Jamjar\nMIDlet-Version: 1.0\nMIDlet-1: Kernels,,${midlet}\n`;
  const scratch = mkdtempSync(join(tmpdir(), 'jamjar-bench-'));
  try {
    const outDir = join(scratch, 'classes');
    compile({ sources, apiJar: await writeApiJar(scratch), target: '1.1', outDir });
    const classFiles = Object.fromEntries(readdirSync(outDir).map((file) => [file, readFileSync(join(outDir, file))]));
    const jarPath = join(scratch, 'kernels.jar');
    writeFileSync(jarPath, zipSync({ 'META-INF/MANIFEST.MF': Buffer.from(manifest), ...classFiles }));
    return await use(jarPath, outDir);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
