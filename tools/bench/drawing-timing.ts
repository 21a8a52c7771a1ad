/** Times drawing from Java, against the least that JavaScript could do to write as many pixels. */
import { ROUNDS, timeOnHandset } from './kernel-timing.ts';
import { bestOf, processorMs } from './measure.ts';

/** These follow the sources in `drawing/`. */
const REPEATS = 200;
const SCREEN = { width: 240, height: 320 };
const BOX = { x: 20, y: 10, width: 200, height: 300 };
/** The screen, 100 sprites of 16x16, and a line of text. */
const SCENE_PIXELS = SCREEN.width * SCREEN.height + 100 * 16 * 16 + 140 * 16;

interface Case {
  kernel: string;
  work: string;
  against: string;
  once(): void;
}

/** The loops use only local constants, which V8 builds into them. A bundle makes variables of a module's own. */
function createCases(): Case[] {
  const [{ x, y, width, height }, stride, pixels] = [BOX, SCREEN.width, SCENE_PIXELS];
  const source = new Int32Array(pixels).map((_, index) => index);
  const target = new Int32Array(pixels);
  const rowStart = (row: number): number => (y + row) * stride + x;

  return [
    {
      kernel: 'Scene',
      work: 'Tiles, 100 keyed sprites and text',
      against: 'Copying as many pixels one by one',
      once(): void {
        for (let i = 0; i < pixels; i++) target[i] = source[i];
      },
    },
    {
      kernel: 'Fills',
      work: 'A 200x300 fill',
      against: '`fill` on the same rows',
      once(): void {
        for (let row = 0; row < height; row++) target.fill(0x123456, rowStart(row), rowStart(row) + width);
      },
    },
    {
      kernel: 'Blits',
      work: 'A 200x300 opaque blit',
      against: '`set` on the same rows',
      once(): void {
        for (let row = 0; row < height; row++)
          target.set(source.subarray(row * width, (row + 1) * width), rowStart(row));
      },
    },
  ];
}

/** A row of the table for each case. */
export async function timeDrawing(jarPath: string): Promise<string[][]> {
  const rows: string[][] = [];
  for (const { kernel, work, against, once } of createCases()) {
    const { ms } = await timeOnHandset(jarPath, kernel);
    const repeat = (): void => {
      for (let i = 0; i < REPEATS; i++) once();
    };
    const baseMs = await bestOf(ROUNDS, repeat, processorMs);
    const each = (total: number): string => ((1000 * total) / REPEATS).toFixed(0);
    rows.push([work, each(ms), against, each(baseMs), (ms / baseMs).toFixed(2)]);
  }
  return rows;
}
