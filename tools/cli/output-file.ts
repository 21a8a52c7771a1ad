/** Writes output files atomically, and never over a file of another kind. */
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { attempt, reportFailure } from './failure.ts';
import type { OutputKind } from './output-kinds.ts';
import { warn } from './terminal.ts';

const HEAD_BYTES = 16_384;
const STANDARD_DESCRIPTORS = [1, 2];

export interface OutputTarget {
  readonly path: string;
  readonly kind: OutputKind;
}

export interface Output extends OutputTarget {
  readonly contents: Uint8Array | string;
}

/** Refuses what could not be written, or must not be. A command that takes time calls this before it starts. */
export function checkOutputs(targets: readonly OutputTarget[]): void {
  const planned = new Map<string, OutputKind>();
  for (const { path, kind } of targets) {
    attempt(`write ${path}`, () => {
      const present = statSync(path, { throwIfNoEntry: false });
      if (present?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) throw new Error('it is a folder');
      if (present && isStream(present)) return;
      const destination = destinationOf(path);
      const other = planned.get(destination) ?? kind;
      if (other !== kind) throw new Error(`it is named for both ${other.name} and ${kind.name}`);
      planned.set(destination, kind);
      if (present?.size && !kind.matches(headOf(path))) {
        throw new Error(`it is not ${kind.name}, so it was not replaced. Give the output a name of its own`);
      }
      if (present) accessSync(path, constants.W_OK);
      accessSync(nearestFolderOf(destination), constants.W_OK);
    });
  }
}

/** Writes files that belong together, and creates their folders. None is replaced until all are on the disk. */
export function writeOutputs(outputs: readonly Output[]): void {
  checkOutputs(outputs);
  const tempFiles: { path: string; tempFile: string }[] = [];
  try {
    for (const { path, contents } of outputs) {
      attempt(`write ${path}`, () => {
        const present = statSync(path, { throwIfNoEntry: false });
        if (present && isStream(present)) return writeToStream(path, present, contents);
        const folder = dirname(destinationOf(path));
        mkdirSync(folder, { recursive: true });
        // write-file-atomic is not used, because it mistakes a short write on a full disk for a complete one.
        const tempFile = join(folder, `.jamjar-${randomUUID()}.part`);
        tempFiles.push({ path, tempFile });
        writeFileSync(tempFile, contents, { flush: true, mode: present?.mode });
        if (present && statSync(tempFile).mode !== present.mode) chmodSync(tempFile, present.mode);
      });
    }
    for (const { path, tempFile } of tempFiles)
      attempt(`write ${path}`, () => renameSync(tempFile, destinationOf(path)));
  } finally {
    for (const { tempFile } of tempFiles) rmSync(tempFile, { force: true });
  }
}

export function writeOutput(path: string, kind: OutputKind, contents: Output['contents']): void {
  writeOutputs([{ path, kind, contents }]);
}

/** Writes files that stand alone. A failure is reported and not thrown, so that it costs no other file, and no saves. */
export function writeEach(outputs: readonly Output[]): void {
  for (const output of outputs) {
    try {
      writeOutputs([output]);
    } catch (error) {
      reportFailure(error);
    }
  }
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Whether the path leads to standard output, which then has no room for a message beside the file. */
export function isStandardOutput(path: string): boolean {
  return existsSync(path) && standardStreamOf(statSync(path)) === process.stdout;
}

/** Windows gives every device and pipe the number 0, so those cannot be told apart. */
function standardStreamOf(file: Stats): typeof process.stdout | typeof process.stderr | undefined {
  return [process.stdout, process.stderr].find((_, index) => {
    const { dev, ino } = fstatSync(STANDARD_DESCRIPTORS[index]);
    return ino !== 0 && dev === file.dev && ino === file.ino;
  });
}

/** A device, a pipe, or the file that `/dev/stdout` leads to. These are written to, and not replaced. */
function isStream(file: Stats): boolean {
  return !file.isFile() || standardStreamOf(file) !== undefined;
}

/** A standard stream is not opened again: a socket cannot be, and a file would get a second position to write at. */
function writeToStream(path: string, file: Stats, contents: Output['contents']): void {
  const standard = standardStreamOf(file);
  if (standard && !file.isFile()) standard.write(contents);
  else writeFileSync(standard?.fd ?? path, contents, { flag: 'a' });
}

/** A symbolic link stays, and the file that it leads to is replaced or created. */
function destinationOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? destinationOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : resolve(path);
}

function nearestFolderOf(path: string): string {
  const parent = dirname(path);
  return parent === path || existsSync(parent) ? parent : nearestFolderOf(parent);
}

function headOf(path: string): string {
  const head = Buffer.alloc(HEAD_BYTES);
  const file = openSync(path, 'r');
  try {
    return head.toString('latin1', 0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

export function warnOfLocation(path: string): void {
  warn(`Warning: ${path} may hold the handset's location, which anyone who gets the file can read`);
}
