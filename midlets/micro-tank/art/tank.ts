import { Bitmap, CLEAR } from '../../studio/bitmap.ts';

const INK = 0x16221c;
const [SHADE, DARK, GREEN, LIGHT, SHINE] = [0x24482f, 0x35683c, 0x4f9147, 0x7dbb58, 0xc2e48a];

/** The tank from above, turned clockwise about the pixel 16, 16. It is lit from above, since frames are mirrored. */
export function tankFacing(radians: number): Bitmap {
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  return new Bitmap(32, 32)
    .paint((x, y) => tank(Math.abs((x - 16) * cos + (y - 16) * sin), (x - 16) * sin - (y - 16) * cos) ?? CLEAR)
    .outlined(INK);
}

/** @param side How far from the tank's middle line, and `ahead` how far towards its nose. */
function tank(side: number, ahead: number): number | null {
  return gun(side, ahead) ?? turret(Math.hypot(side, ahead + 1)) ?? hull(side, ahead) ?? track(side, ahead);
}

function gun(side: number, ahead: number): number | null {
  if (ahead < 3.4 || ahead > 14.4 || side > 1.5) return null;
  if (ahead > 12.4) return side < 0.75 ? 0x8f9ba3 : 0x4a545e;
  return side < 0.75 ? 0xdfe8e6 : 0x4a545e;
}

function turret(radius: number): number | null {
  if (radius < 1.2) return 0xffd23f;
  if (radius < 2.3) return DARK;
  if (radius < 3.5) return SHINE;
  if (radius < 4.6) return LIGHT;
  return radius < 5.7 ? SHADE : null;
}

function hull(side: number, ahead: number): number | null {
  if (side > 6.5 || ahead > 8.5 || ahead < -9.5) return null;
  if (ahead > 6.5 && side > 3.5 && side < 5.5) return 0xfff3b0;
  if (ahead < -7.5 && side < 3.5) return ahead < -8.5 ? SHADE : DARK;
  if (side > 5.5) return DARK;
  return ahead > 5.5 ? LIGHT : GREEN;
}

function track(side: number, ahead: number): number | null {
  if (side < 5.5 || side > 10.5 || Math.abs(ahead) > 10.5 || Math.hypot(side, ahead) > 13.9) return null;
  if (side < 7.4) return INK;
  return (ahead + 30.5) % 3 < 2 ? 0x77828b : 0x39424b;
}
