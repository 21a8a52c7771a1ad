import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Profile } from '../../../runtime/index.ts';
import { PackError } from '../../pack/pack-error.ts';
import { type Part, packSuite } from '../../pack/pack-suite.ts';
import { attempt, CommandError, EXIT } from '../failure.ts';
import { writeOutputs } from '../output-file.ts';
import { JAD, JAR } from '../output-kinds.ts';
import { chooseProfile, type ProfileOptions } from '../profile.ts';
import { printTable } from '../table.ts';
import { print, warn } from '../terminal.ts';

interface PackCommandOptions extends ProfileOptions {
  out?: string;
  release?: boolean;
  charset?: string;
}

export async function pack(dir: string, options: PackCommandOptions): Promise<void> {
  const { out, release, charset } = options;
  if (out !== undefined && !/\.jar$/i.test(out)) throw new CommandError(`--out: "${out}" does not end in .jar`);
  const profile = chooseProfile(options);
  try {
    const jarName = out && basename(out);
    const { files, parts, warnings, phoneNote } = await packSuite(dir, { jarName, profile, release, charset });
    const outDir = out ? dirname(out) : join(dir, 'dist');
    const [jad, jar] = files;
    if (!out) refuseLinks([outDir, ...files.map(({ name }) => join(outDir, name))]);
    writeOutputs([
      { path: join(outDir, jar.name), kind: JAR, contents: jar.bytes },
      { path: join(outDir, jad.name), kind: JAD, contents: jad.bytes },
    ]);

    warn(...warnings.map((warning) => `Warning: ${warning}`));
    printTable(['Part', 'Bytes', 'Pixels', 'Heap'], withClassesTogether(parts).map(rowOf));
    printHeapUse(parts, profile);
    print(`Wrote ${join(outDir, jar.name)} (${jar.bytes.length} bytes) and ${jad.name}`, phoneNote);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    warn(`jamjar: Cannot pack ${dir}`, ...error.problems);
    process.exitCode = EXIT.refused;
  }
}

/** A downloaded project could otherwise choose where on this computer its text is written. */
function refuseLinks(paths: readonly string[]): void {
  const link = paths.find((path) =>
    attempt(`write ${path}`, () => lstatSync(path, { throwIfNoEntry: false }))?.isSymbolicLink(),
  );
  if (link) throw new PackError(`${link} is a link, so nothing is written there. Delete it, or give --out`);
}

/** Gives no total, because only the suite knows which images it holds at the same time. */
function printHeapUse(parts: readonly Part[], { id, heapKB }: Profile): void {
  const images = parts.flatMap(({ path, image }) => (image ? [{ path, heapBytes: image.heapBytes }] : []));
  if (images.length === 0) return;
  print(`An image takes its share of the ${heapKB} KB heap of ${id} only while the suite holds it.`);
  for (const { path, heapBytes } of images) {
    if (heapBytes > heapKB * 1024) warn(`Warning: ${path} is too large to load on ${id}`);
  }
}

function withClassesTogether(parts: readonly Part[]): Part[] {
  const classes = parts.filter(({ path }) => path.endsWith('.class'));
  if (classes.length < 2) return [...parts];
  const bytes = classes.reduce((sum, part) => sum + part.bytes, 0);
  return [{ path: `${classes.length} classes`, bytes }, ...parts.filter(({ path }) => !path.endsWith('.class'))];
}

function rowOf({ path, bytes, image }: Part): string[] {
  return [path, `${bytes}`, ...(image ? [`${image.width}x${image.height}`, `${image.heapBytes}`] : ['', ''])];
}
