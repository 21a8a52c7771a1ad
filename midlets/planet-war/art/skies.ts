import { Bitmap } from '../../studio/bitmap.ts';
import { hash } from '../../studio/noise.ts';
import { blend, ICE, INK, type Ramp, SAND, STEEL } from './palette.ts';
import { clouds, TURN } from './shapes.ts';

const WIDTH = 240;
const HEIGHT = 320;

/** A nebula and the fainter one behind it. They stay darker than anything that moves in front of them. */
const GASES = {
  blue: [INK, 0x0d0e2b, 0x111842, 0x15265a, 0x1a3a73, 0x24558c],
  teal: [INK, 0x0b1226, 0x0d2036, 0x103346, 0x154a56, 0x206566],
  green: [INK, 0x0b1422, 0x0e242c, 0x133834, 0x1e4f3a, 0x376a40],
  brown: [INK, 0x170e24, 0x28152c, 0x3a1e32, 0x512b37, 0x6a3e3c],
  red: [INK, 0x190a22, 0x280c29, 0x3d102f, 0x561632, 0x722433],
  purple: [INK, 0x120b2b, 0x1e1040, 0x301657, 0x481e6c, 0x672b7f],
  grey: [INK, 0x100e24, 0x191732, 0x242342, 0x333354, 0x474a69],
} satisfies Record<string, Ramp>;

export const SKIES: Record<string, [near: Ramp, far: Ramp, seed: number]> = {
  azure: [GASES.blue, GASES.purple, 11],
  rust: [GASES.brown, GASES.blue, 23],
  frost: [GASES.teal, GASES.blue, 37],
  verdant: [GASES.green, GASES.grey, 41],
  amber: [GASES.blue, GASES.brown, 59],
  ember: [GASES.red, GASES.brown, 67],
  violet: [GASES.purple, GASES.teal, 73],
  void: [GASES.grey, GASES.red, 89],
};

/** A river of gas that runs from corner to corner, so that it joins up when the picture is tiled. */
function density(u: number, v: number, seed: number, slant: number): number {
  const swirl = (n: number) => 0.22 * (clouds(u, v, 4, 3, seed + n) - 0.5);
  const [su, sv] = [u + swirl(10), v + swirl(20)];
  return 0.17 * Math.cos((sv + slant * su + seed / 7) * TURN) + clouds(su, sv, 4, 5, seed) - 0.45;
}

export function sky(near: Ramp, far: Ramp, seed: number): Bitmap {
  const picture = new Bitmap(WIDTH, HEIGHT).paint((x, y) => {
    const [u, v] = [x / WIDTH, y / HEIGHT];
    const front = density(u, v, seed, 1);
    // The sunward edges of a cloud are lit, which gives it a body.
    const relief = front - density(u - 0.012, v - 0.009, seed, 1);
    const nearLevel = 1 + 9 * front + (front > 0 ? 14 * relief : 0);
    const farLevel = 0.9 + 7.5 * density(u, v, seed + 5, -1);
    return front > 0.02 || nearLevel > farLevel
      ? blend(near, Math.max(nearLevel, front > 0 ? 1 : 0), x, y, 0.6)
      : blend(far, Math.min(farLevel * Math.min(1, 0.55 - front * 5), 4), x, y, 0.9);
  });
  for (let n = 0; n < 300; n++) {
    const [x, y] = [2 + Math.floor(hash(n, 1, seed) * (WIDTH - 4)), 2 + Math.floor(hash(n, 2, seed) * (HEIGHT - 4))];
    const ramp = n % 5 === 0 ? SAND : n % 2 === 0 ? ICE : STEEL;
    if (n < 14) {
      for (const step of [-1, 1]) {
        picture.set(x + step, y, ramp[2]);
        picture.set(x, y + step, ramp[2]);
      }
    }
    picture.set(x, y, n < 14 ? ramp[5] : n < 70 ? ramp[4] : STEEL[2]);
  }
  return picture;
}
