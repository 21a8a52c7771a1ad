import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './failure.ts';

/** Writes a file that the user asked for, and the folders that it is in. */
export function writeOutput(path: string, contents: Uint8Array | string): void {
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  });
}

export function writeJson(path: string, value: unknown): void {
  writeOutput(path, `${JSON.stringify(value, null, 2)}\n`);
}
