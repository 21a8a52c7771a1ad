import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const RESOURCES = fileURLToPath(new URL('../res', import.meta.url));

/** Writes a file under `res/`: bytes as they are, and anything else as JSON. */
export function save(name: string, content: Uint8Array | object): void {
  const path = join(RESOURCES, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content instanceof Uint8Array ? content : toJson(content));
}

/** A line for each frame, tile and object, which keeps the files short and their changes easy to read. */
function toJson(content: object): string {
  return `${JSON.stringify(content).replace(/\{"(id|filename|firstgid)"|\{"name":"[^"]*","(from|color)"/g, '\n$&')}\n`;
}
