/** Lists the user's files and folders. Paths are kept as bytes, because old collections have names that are not UTF-8. */
import { closeSync, existsSync, openSync, readdirSync, readSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { decodeFileName, type SourceFile } from '../../runtime/index.ts';
import { systemMessageOf } from './failure.ts';

/**
 * The files that a path from the command line can mean. Node replaces the bytes of an argument that are not UTF-8, so
 * the name is looked up in its folder, where more than one may match.
 */
export function pathsMeantBy(path: string): Buffer[] {
  if (!path.includes('\ufffd') || existsSync(path)) return [Buffer.from(path)];
  const matches = pathsMeantBy(dirname(path))
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) =>
      namesIn(folder)
        .filter((name) => name.toString() === basename(path))
        .map((name) => inside(folder, name)),
    );
  return matches.length > 0 ? matches : [Buffer.from(path)];
}

export function isFolder(path: string): boolean {
  return pathsMeantBy(path).some((each) => existsSync(each) && statSync(each).isDirectory());
}

/** The files at these paths, or anywhere under them. What cannot be listed becomes a file that cannot be read. */
export function filesAt(paths: readonly string[]): SourceFile[] {
  const files: SourceFile[] = [];
  /** Links can lead to one folder twice, or in a circle. */
  const visited = new Set<string>();
  const visit = (path: Buffer, name: string, isChosen: boolean): void => {
    try {
      const stats = statSync(path);
      if (!stats.isDirectory()) return void files.push(fileAt(path, name, stats, isChosen));
      const { dev, ino } = statSync(path, { bigint: true });
      if (visited.has(`${dev} ${ino}`)) return;
      visited.add(`${dev} ${ino}`);
      for (const child of namesIn(path)) visit(inside(path, child), join(name, decodeFileName(child)), false);
    } catch (error) {
      const isBrokenLink = !isChosen && ['ENOENT', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '');
      const read = () => Promise.reject(new Error(systemMessageOf(error)));
      files.push({ name, size: 0, isChosen: !isBrokenLink, read });
    }
  };
  for (const path of paths) {
    for (const meant of pathsMeantBy(path)) visit(meant, path.includes('\ufffd') ? decodeFileName(meant) : path, true);
  }
  return files;
}

function fileAt(path: Buffer, name: string, stats: Stats, isChosen: boolean): SourceFile {
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    // Opening a pipe could wait for ever.
    if (!stats.isFile()) throw new Error('it is not a regular file');
    const bytes = new Uint8Array(Math.max(0, Math.min(end, stats.size) - start));
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, 'r');
      return bytes.subarray(0, readSync(descriptor, bytes, { position: start }));
    } catch (error) {
      throw new Error(systemMessageOf(error));
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  };
  return { name, size: stats.size, isChosen, read };
}

function namesIn(folder: Buffer): Buffer[] {
  return readdirSync(folder, 'buffer').sort(Buffer.compare);
}

function inside(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(sep), name]);
}
