import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Bitmap } from './bitmap.ts';

/** Files by their paths. A bitmap is saved as a PNG. */
export type Files = Record<string, Bitmap | Uint8Array | string>;

export function writeFiles(folder: URL, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    const path = fileURLToPath(new URL(name, folder));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content instanceof Bitmap ? content.toPng() : content);
  }
}
