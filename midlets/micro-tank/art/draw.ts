/** Draws the pictures in res/. Run it with `npx tsx midlets/micro-tank/art/draw.ts`. */
import { fileURLToPath } from 'node:url';
import { writeOutput } from '../../../tools/cli/output-file.ts';
import { encodeImage } from '../../../tools/pack/png.ts';
import { outlined, type Shape } from './shape.ts';
import { tankFacing } from './tank.ts';
import { TILES } from './tiles.ts';

function save(name: string, width: number, height: number, shape: Shape): void {
  const pixels = new Int32Array(width * height).map((_, at) => {
    const color = shape(at % width, Math.floor(at / width));
    return color === null ? 0 : color | 0xff000000;
  });
  writeOutput(fileURLToPath(new URL(`../res/${name}`, import.meta.url)), encodeImage({ width, height, pixels }));
}

for (const frame of [0, 1, 2]) save(`tank.frames/${frame}.png`, 32, 32, tankFacing((frame * Math.PI) / 8));
save('tiles.png', 16 * TILES.length, 16, (x, y) => TILES[x >> 4](x & 15, y));
save('tank-icon.png', 32, 32, tankFacing(Math.PI / 4));

const cross: Shape = (x, y) => {
  const turn = (Math.atan2(y - 15.5, x - 15.5) / (2 * Math.PI) + 1.02) * 4;
  const isArm = Math.hypot(x - 15.5, y - 15.5) < 14.5 && turn % 1 < 0.45;
  return isArm ? [0xffd23f, 0xff6b5a, 0x4fd1c5, 0xf4f1e8][Math.floor(turn) % 4] : null;
};
save('spinner-icon.png', 32, 32, outlined(cross, 0x14203a));
