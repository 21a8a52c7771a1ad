/** Writes the files that users ask for: whole or not at all, and never over a file of another kind. */
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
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

const HEAD_BYTES = 16_384;
const STANDARD_STREAMS = [1, 2];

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
        throw new Error(`it is not ${kind.name}, so it was not replaced. Name another file, or delete this one first`);
      }
      if (present) accessSync(path, constants.W_OK);
      accessSync(nearestFolderOf(destination), constants.W_OK);
    });
  }
}

/** Writes files that belong together, and the folders that they are in. None is replaced until all are on the disk. */
export function writeOutputs(outputs: readonly Output[]): void {
  checkOutputs(outputs);
  const drafts: { path: string; draft: string }[] = [];
  try {
    for (const { path, contents } of outputs) {
      attempt(`write ${path}`, () => {
        const present = statSync(path, { throwIfNoEntry: false });
        if (present && isStream(present)) return writeFileSync(path, contents, { flag: 'a' });
        const folder = dirname(destinationOf(path));
        mkdirSync(folder, { recursive: true });
        // Not write-file-atomic, which takes the short write of a full disk for a whole one.
        const draft = join(folder, `.jamjar-${randomUUID()}.part`);
        drafts.push({ path, draft });
        writeFileSync(draft, contents, { flush: true, mode: present?.mode });
        if (present && statSync(draft).mode !== present.mode) chmodSync(draft, present.mode);
      });
    }
    for (const { path, draft } of drafts) attempt(`write ${path}`, () => renameSync(draft, destinationOf(path)));
  } finally {
    for (const { draft } of drafts) rmSync(draft, { force: true });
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

/** A device, a pipe, or the file that `/dev/stdout` leads to. These are written to, and not replaced. */
function isStream(file: Stats): boolean {
  const standard = STANDARD_STREAMS.map((descriptor) => fstatSync(descriptor));
  return (
    !file.isFile() || standard.some((stream) => stream.isFile() && stream.dev === file.dev && stream.ino === file.ino)
  );
}

/** A symbolic link stays, and the file that it leads to is replaced. */
function destinationOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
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
