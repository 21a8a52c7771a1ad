import { writeFiles } from '../../studio/output.ts';

/** Writes a file under `res/`: bytes as they are, and anything else as JSON. */
export function save(name: string, content: Uint8Array | object): void {
  writeFiles(new URL('../res/', import.meta.url), {
    [name]: content instanceof Uint8Array ? content : toJson(content),
  });
}

/** A line for each frame, tile and object, which keeps the files short and their changes easy to read. */
function toJson(content: object): string {
  return `${JSON.stringify(content).replace(/\{"(id|filename|firstgid)"|\{"name":"[^"]*","(from|color)"/g, '\n$&')}\n`;
}
