import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { encode } from 'fast-png';

export const SUITE = { name: 'Hello', vendor: 'Us', version: '1.0.0', midlets: [{ name: 'Hi', export: 'Hello' }] };

export const MAIN = `import { MIDlet } from 'jamjar/midp';
export class Hello extends MIDlet {
  startApp(): void {
    console.log('Hello');
  }
  pauseApp(): void {}
  destroyApp(): void {}
}
`;

/** An uncompressed PNG, whose pixels a function gives as [red, green, blue, alpha]. */
export function pngOf(width, height, pixelAt) {
  const pixels = Array.from({ length: width * height }, (_, at) => pixelAt(at % width, Math.floor(at / width)));
  return encode({ width, height, data: Uint8Array.from(pixels.flat()) }, { zlib: { level: 0 } });
}

/** Returns a function that writes a small suite with some files added, changed or (as `null`) left out. */
export function suiteFolders() {
  const made = [];
  afterEach(() => {
    for (const dir of made.splice(0)) rmSync(dir, { recursive: true });
  });
  return (changes = {}, within = 'suite') => {
    made.push(mkdtempSync(join(tmpdir(), 'jamjar-pack-')));
    const dir = join(made.at(-1), within);
    for (const [path, content] of Object.entries({ 'suite.json': SUITE, 'src/main.ts': MAIN, ...changes })) {
      if (content === null) continue;
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      const isRaw = typeof content === 'string' || ArrayBuffer.isView(content);
      writeFileSync(join(dir, path), isRaw ? content : JSON.stringify(content));
    }
    return dir;
  };
}
