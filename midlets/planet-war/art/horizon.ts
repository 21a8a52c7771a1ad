import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { dither, hash } from '../../studio/noise.ts';
import { blend, FIRE, ICE, INK, LEAF, SAND, SEA, tone, WHITE } from './palette.ts';
import { clouds } from './shapes.ts';

/** Dawn over the home world, for the foot of the title. Its night side is dark enough to carry the menu. */
export function horizon(width: number, height: number, scale: number): Bitmap {
  const radius = 150 * scale;
  const [middleX, middleY] = [width / 2, radius + 16 * scale];
  const sunX = middleX - 46 * scale;
  const sunY = middleY - Math.sqrt(radius ** 2 - (middleX - sunX) ** 2) - scale;

  const sunlight = (x: number, y: number): number => {
    const [dx, dy] = [Math.abs(x - Math.round(sunX)) / scale, Math.abs(y - Math.round(sunY)) / scale];
    const glare = Math.max(7 - Math.hypot(dx, dy) * 0.62, 6.5 - dx * 0.13 - dy * 2.6, 6.5 - dy * 0.24 - dx * 2.6);
    return glare > 5.2 ? WHITE : glare > 3.2 + dither(x, y) * 0.6 ? tone(FIRE, glare + 0.4) : CLEAR;
  };

  const air = (x: number, y: number, up: number): number => {
    const level = 5.2 - up * 1.05 - Math.abs(x - sunX) / scale / 90;
    return level > dither(x, y) * 1.4 ? blend(SEA, level, x, y, 0.8) : CLEAR;
  };

  const ground = (x: number, y: number, depth: number): number => {
    const [nx, ny] = [(x - middleX) / radius, (y - middleY) / radius];
    const [u, v] = [Math.atan2(nx, -ny) * 1.1, Math.sqrt(Math.max(0, 1 - nx * nx - ny * ny)) * 1.3];
    const land = clouds(u, v, 5, 4, 14);
    const light = 4.1 - depth * 0.17 - Math.abs(x - sunX) / scale / 75;
    if (depth < 1) return tone(ICE, light + 1.4);
    if (light > 0.3 && clouds(u + v, v * 2, 6, 3, 3) > 0.61) return blend(ICE, light + 0.7, x, y, 0.5);
    if (light > dither(x, y) - 0.6) return blend(land > 0.52 ? LEAF : SEA, light - 0.3, x, y, 0.5);
    if (land <= 0.52) return INK;
    const isCity = land < 0.56 && Math.abs(x - middleX) > 40 * scale && hash(x, y) < 0.1;
    return isCity ? SAND[hash(y, x) < 0.3 ? 4 : 2] : 0x0d1228;
  };

  return new Bitmap(width, height)
    .paint((x, y) => {
      const up = (Math.hypot(x - middleX, y - middleY) - radius) / scale;
      return up > 0 ? air(x, y, up) : ground(x, y, -up);
    })
    .paint(sunlight);
}
