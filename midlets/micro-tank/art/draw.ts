/** Draws the pictures in res/. Run it with `npx tsx midlets/micro-tank/art/draw.ts`. */
import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { writeFiles } from '../../studio/output.ts';
import { tankFacing } from './tank.ts';
import { TILES } from './tiles.ts';

const cross = new Bitmap(32, 32).paint((x, y) => {
  const turn = (Math.atan2(y - 15.5, x - 15.5) / (2 * Math.PI) + 1.02) * 4;
  const isArm = Math.hypot(x - 15.5, y - 15.5) < 14.5 && turn % 1 < 0.45;
  return isArm ? [0xffd23f, 0xff6b5a, 0x4fd1c5, 0xf4f1e8][Math.floor(turn) % 4] : CLEAR;
});

writeFiles(new URL('../res/', import.meta.url), {
  'tank.frames/0.png': tankFacing(0),
  'tank.frames/1.png': tankFacing(Math.PI / 8),
  'tank.frames/2.png': tankFacing(Math.PI / 4),
  'tiles.png': Bitmap.sheet(TILES),
  'tank-icon.png': tankFacing(Math.PI / 4),
  'spinner-icon.png': cross.outlined(0x14203a),
});
