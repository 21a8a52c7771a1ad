import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { dither, hash } from '../../studio/noise.ts';
import { FIRE, ICE, INK, type Ramp, ROSE, STONE, tone, VIOLET, WHITE } from './palette.ts';
import { centred, fraction, rotated, sunOnBall, TURN } from './shapes.ts';

/** A lump that tumbles under a sun that stays still. */
export function asteroid(radius: number, phase: number, ramp: Ramp, outline: number): Bitmap {
  return centred(radius, radius, (dx, dy) => {
    const [x, y] = rotated(dx / radius, dy / radius, phase * TURN);
    const angle = Math.atan2(y, x);
    const edge = 0.92 + 0.09 * Math.cos(2 * angle) + 0.07 * Math.cos(3 * angle + 1) + 0.04 * Math.cos(5 * angle);
    if (Math.hypot(x, y) > edge) return CLEAR;
    const isPit = Math.hypot(x - 0.3, y - 0.1) < 0.27 || Math.hypot(x + 0.4, y + 0.25) < 0.16;
    return tone(ramp, 2.7 + 2.1 * sunOnBall(dx / radius / edge, dy / radius / edge) - (isPit ? 1.4 : 0));
  }).outlined(outline);
}

/** A ball of light, brightest in the middle. */
export function glow(room: number, radius: number, ramp: Ramp, brightest: number): Bitmap {
  return centred(room, room, (dx, dy) => {
    const out = Math.hypot(dx, dy) / radius;
    return out < 1 ? tone(ramp, brightest + 0.6 - 2.2 * out * out) : CLEAR;
  });
}

export function shot(radius: number, phase: number): Bitmap {
  return glow(radius, radius * (phase < 0.5 ? 1 : 0.85), ROSE, phase < 0.5 ? 4.7 : 5.4).outlined(ROSE[1]);
}

/** A flash, then puffs of flame that fly apart, cool to smoke and are eaten away from within. */
export function explosion(radius: number, phase: number): Bitmap {
  const spread = 1 - (1 - phase) ** 2.4;
  const puffs = Array.from({ length: 13 }, (_, n) => {
    const far = n < 8 ? 0.56 + 0.1 * hash(n, 1) : 0.3 * hash(n, 1);
    const [x, y] = rotated(far * (0.3 + 0.7 * spread), 0, (n / (n < 8 ? 8 : 5) + 0.08 * hash(n, 2)) * TURN);
    const age = phase * (0.85 + 0.4 * hash(n, 3)) * (n < 8 ? 1 : 1.25);
    return { x, y, age, size: (0.25 + 0.13 * hash(n, 4)) * (0.8 + 0.5 * spread) * Math.min(1, 2.3 - 2 * age) };
  }).reverse();
  return centred(radius, radius, (dx, dy) => {
    const [u, v] = [dx / radius, dy / radius];
    if (phase === 0) {
      const ray = 0.5 + 0.45 * Math.abs(Math.cos(2 * Math.atan2(v, u))) ** 8;
      return Math.hypot(u, v) < ray ? (Math.hypot(u, v) < ray - 0.12 ? WHITE : FIRE[4]) : CLEAR;
    }
    for (const { x, y, age, size } of puffs) {
      const [px, py] = [(u - x) / size, (v - y) / size];
      if (size <= 0 || Math.hypot(px, py) > 1 || Math.hypot(px + x, py + y) < (age - 0.5) * 2.4) continue;
      const heat = 5.2 - 5.4 * age + 1.5 * sunOnBall(px, py);
      return heat > 1.4 ? tone(FIRE, heat) : tone(STONE, 1.2 + sunOnBall(px, py));
    }
    return CLEAR;
  });
}

/** The whirlpool that an enemy comes out of. */
export function portal(radius: number, phase: number): Bitmap {
  return centred(radius, radius, (dx, dy, x, y) => {
    const out = Math.hypot(dx, dy) / radius;
    const arm = fraction((Math.atan2(dy, dx) / TURN) * 3 + out * 1.3 + phase);
    if (out < 0.16) return WHITE;
    if (arm > 1.05 - out || (out > 0.8 && dither(x, y) > 0.5)) return CLEAR;
    return tone(VIOLET, 6 - 2.8 * out - 2.4 * arm);
  });
}

export function twinkle(room: number, phase: number): Bitmap {
  const reach = room * Math.sin(phase * Math.PI) ** 3;
  return centred(room - 0.5, room - 0.5, (dx, dy) => {
    const out = Math.abs(dx) + Math.abs(dy);
    if (dx * dy !== 0 || out > reach) return CLEAR;
    return tone(ICE, 3 + (2 * reach) / room - (4 * out) / room);
  });
}

const DIGITS = [
  '.###. .##.. ####. ####. ##.## ##### .###. ##### .###. .###.',
  '##.## ###.. ...## ...## ##.## ##... ##... ...## ##.## ##.##',
  '##.## .##.. ...## ...## ##.## ####. ####. ...## ##.## ##.##',
  '##.## .##.. .###. .###. ##### ...## ##.## ..##. .###. .####',
  '##.## .##.. ##... ...## ...## ...## ##.## ..##. ##.## ...##',
  '##.## .##.. ##... ...## ...## ...## ##.## .##.. ##.## ...##',
  '.###. ####. ##### ####. ...## ####. .###. .##.. .###. .###.',
];

export function digit(value: number, zoom: number): Bitmap {
  return new Bitmap(5 * zoom + 2, 7 * zoom + 2)
    .paint((x, y) => {
      const [column, row] = [Math.floor((x - 1) / zoom), Math.floor((y - 1) / zoom)];
      const isInked = column >= 0 && column < 5 && DIGITS[row]?.[value * 6 + column] === '#';
      return isInked ? tone(ICE, 5.3 - row / 3) : CLEAR;
    })
    .outlined(INK);
}
