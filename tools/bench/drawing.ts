/** Times drawing from Java, against the least that JavaScript could do to write as many pixels. */
import { ROUNDS, timeOnHandset, withKernelSuite } from './kernel-suite.ts';
import { bestOf, type Table } from './measure.ts';

/** These follow the sources in `drawing/`. */
const REPEATS = 200;
const SCREEN = { width: 240, height: 320 };
const BOX = { x: 20, y: 10, width: 200, height: 300 };
/** The screen, 100 sprites of 16x16, and a line of text. */
const SCENE_PIXELS = SCREEN.width * SCREEN.height + 100 * 16 * 16 + 140 * 16;

const source = new Int32Array(SCENE_PIXELS).map((_, index) => index);
const target = new Int32Array(SCENE_PIXELS);
const rowStart = (row: number): number => (BOX.y + row) * SCREEN.width + BOX.x;

const CASES = [
  {
    kernel: 'Scene',
    work: 'Tiles, 100 keyed sprites and text',
    against: 'Copying as many pixels one by one',
    once(): void {
      for (let i = 0; i < SCENE_PIXELS; i++) target[i] = source[i];
    },
  },
  {
    kernel: 'Fills',
    work: 'A 200x300 fill',
    against: '`fill` on the same rows',
    once(): void {
      for (let row = 0; row < BOX.height; row++) target.fill(0x123456, rowStart(row), rowStart(row) + BOX.width);
    },
  },
  {
    kernel: 'Blits',
    work: 'A 200x300 opaque blit',
    against: '`set` on the same rows',
    once(): void {
      for (let row = 0; row < BOX.height; row++)
        target.set(source.subarray(row * BOX.width, (row + 1) * BOX.width), rowStart(row));
    },
  },
];

export function benchDrawing(): Promise<Table> {
  return withKernelSuite(async (jar) => {
    const rows: string[][] = [];
    for (const { kernel, work, against, once } of CASES) {
      const { ms } = await timeOnHandset(jar, kernel);
      const baseMs = await bestOf(ROUNDS, () => {
        for (let i = 0; i < REPEATS; i++) once();
      });
      const each = (total: number): string => ((1000 * total) / REPEATS).toFixed(0);
      rows.push([work, each(ms), against, each(baseMs), (ms / baseMs).toFixed(2)]);
    }
    return { title: 'Drawing', header: ['Work', 'µs', 'Against', 'µs', 'Ratio'], rows };
  });
}
