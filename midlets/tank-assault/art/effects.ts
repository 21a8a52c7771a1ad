/** Explosions, clouds, shells and the other small things. */
import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { hash, noise } from '../../studio/noise.ts';
import { BLUE, EARTH, FIRE, GOLD, PLASMA, RED, SNOW, STEEL, TEAL, tone, WHITE } from './palette.ts';
import { part, render } from './relief.ts';
import { box, disc, polygon, ring, symmetric, times, union } from './shapes.ts';

const ITEM_FRAME = 16;
/** From cold smoke to white heat. */
const HEAT = [STEEL[0], STEEL[1], STEEL[2], ...FIRE];

/** The centre and radius of each puff of a cloud, from the back. */
const PUFFS = [
  [-5, -7, 11],
  [11, -4, 9],
  [-19, 0, 8],
  [24, 3, 7],
  [-28, 6, 5],
  [8, 7, 9],
  [-9, 8, 8],
];

/** A flash, then puffs that billow out, cool to smoke and break up. */
export function explosionSheet(size: number, count: number): Bitmap {
  const flash = union(disc(0, 0, size * 0.2), ring(symmetric(0, -size * 0.42, size * 0.08, 0), 8));
  const first = render([part(flash, FIRE, 1, { glows: true, tone: 2 })], size, size, { outline: FIRE[3] });
  return Bitmap.sheet([first, ...times(count - 1, (n) => billow(size, n / (count - 2)))]);
}

function billow(size: number, age: number): Bitmap {
  const picture = new Bitmap(size, size);
  const puffs = size / 4 + 1;
  for (let n = puffs - 1; n >= 0; n--) {
    const angle = n * 2.4 + hash(n, size);
    const reach = Math.sqrt(n / puffs) * size * (0.2 + 0.17 * Math.sqrt(age));
    const [centerX, centerY] = [size / 2 + Math.cos(angle) * reach, size / 2 + Math.sin(angle) * reach - age * 2];
    const swell = Math.sin(Math.PI * (0.25 + age * (0.6 + 0.14 * hash(n, 1))));
    const radius = size * (0.15 + 0.06 * hash(n, 2)) * swell;
    const heat = 8.6 - 8.6 * age - (2.2 * n) / puffs;
    picture.paint((x, y) => {
      const [dx, dy] = [(x + 0.5 - centerX) / radius, (y + 0.5 - centerY) / radius];
      if (Math.hypot(dx, dy) > 1) return CLEAR;
      return tone(HEAT, Math.max(heat, 1.4) + 1.2 - 2 * Math.hypot(dx + 0.3, dy + 0.35));
    });
  }
  const outlined = picture.outlined(age < 0.5 ? FIRE[0] : CLEAR);
  for (let n = 0; n < 10 && age < 0.8; n++) {
    const [angle, reach] = [n * 0.63 + hash(n, 3), size * (0.3 + 0.24 * age)];
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((along) => Math.floor(size / 2 + along * reach));
    outlined.set(x, y, tone(FIRE, 5 - 3 * age));
  }
  return outlined;
}

/** Only their sunlit rims are solid, so that no shell can hide beneath. */
export function cloudSheet(): Bitmap {
  const cloud = (seed: number): Bitmap => {
    const picture = new Bitmap(76, 40);
    for (const [n, [across, down, size]] of PUFFS.entries()) {
      const [centerX, centerY] = [38 + across * (seed === 1 ? -1 : 1) + 5 * hash(n, seed) - 2, 21 + down];
      const radius = size * (0.85 + 0.25 * hash(n, seed, 1));
      const puff = disc(centerX, centerY, radius * 1.2, radius);
      const inner = disc(centerX + 1.5, centerY + 2.5, radius * 1.2, radius);
      picture.paint((x, y) => {
        if (puff(x, y) <= 0) return CLEAR;
        if (inner(x, y) < 0 && y < centerY) return WHITE;
        return puff(x + 2, y + 4) < 0 ? SNOW[3] : SNOW[5];
      });
    }
    return new Bitmap(76, 40).paint((x, y) => ((x + y) & 1 || picture.get(x, y) === WHITE ? picture.get(x, y) : CLEAR));
  };
  return Bitmap.sheet(times(3, cloud));
}

/** The frames that `ITEM_FRAMES` in src/view/sheets.ts names. */
export function itemSheet(): Bitmap {
  const draw = (outline: number, ...parts: Parameters<typeof render>[0]) =>
    render(parts, ITEM_FRAME, ITEM_FRAME, { outline });
  const glow = (lift: number) => ({ glows: true, tone: lift });

  const shells = [FIRE, TEAL, BLUE].map((ramp, level) =>
    draw(
      ramp[0],
      part(symmetric(1, -5, 2, -3, 2, 0, 0.6, 4 + level), ramp, 1, glow(0.4)),
      part(box(0, -2, 2, 5), ramp, 1, glow(2)),
    ),
  );
  const orbs = times(2, (n) =>
    draw(PLASMA[0], part(disc(0, 0, 3.3), PLASMA, 1, glow(n - 1)), part(disc(0, 0, 1.8), PLASMA, 1, glow(2))),
  );
  const sparks = times(3, (n) => {
    const rays = ring(box(0, 3 + 1.5 * n, 1.6, 6 - 2 * n), n ? 8 : 4);
    return draw(CLEAR, part(rays, FIRE, 1, glow(1 - n)), part(disc(0, 0, 3.4 - 1.6 * n), FIRE, 1, glow(2)));
  });
  const medals = [1, 0.7, 0.3, 0.7].map((turn, n) => {
    const points = times(10, (p) => [Math.sin((p * Math.PI) / 5) * turn, -Math.cos((p * Math.PI) / 5)]);
    const star = polygon(...points.flatMap((point, p) => point.map((along) => along * (p % 2 ? 2 : 4.8))));
    const face = part(disc(0, 0, 6.4 * turn, 6.4), GOLD, 1, { round: 3, tone: n === 2 ? 1.5 : 0.6 });
    return draw(GOLD[0], face, part(star, n === 2 ? GOLD : RED, 1, glow(0)));
  });
  const scorch = new Bitmap(ITEM_FRAME, ITEM_FRAME).paint((x, y) => {
    const distance = Math.hypot(x - 7.5, y - 7.5) + 4 * noise(x / 2, y / 2) - 2;
    if (distance < 4.2) return EARTH[x + y < 16 ? 0 : 1];
    return distance < 7 && (x + y) & 1 ? EARTH[1] : CLEAR;
  });
  return Bitmap.sheet([...shells, ...orbs, ...sparks, ...medals, scorch]);
}

/** A ring of energy round an invulnerable tank, turning in three steps. */
export function shieldSheet(): Bitmap {
  const frame = (step: number) =>
    new Bitmap(36, 36).paint((x, y) => {
      const sweep = (((Math.atan2(y - 17.5, x - 17.5) / Math.PI + 2) * 3) / 2 + 1 - step / 3) % 1;
      const offRing = Math.abs(Math.hypot(x - 17.5, y - 17.5) - 16.4);
      return sweep > 0.25 && offRing < 0.3 + sweep * 0.8 ? tone(BLUE, 2 + 3.4 * sweep) : CLEAR;
    });
  return Bitmap.sheet(times(3, frame));
}
