import { type Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { blend, FIRE, INK, MINT, type Ramp, ROSE, SAND, SEA, STEEL, tone, VIOLET, WHITE } from './palette.ts';
import { pilot } from './pilot.ts';
import { centred, fraction, rotated, sunOnBall, TURN } from './shapes.ts';

export interface ColorScheme {
  hull: Ramp;
  trim: Ramp;
  lamps: Ramp;
  glass: Ramp;
  /** Who looks out of the dome. */
  crew: 'pilot' | 'eye';
  /** How many blades stand out from the rim. */
  blades: number;
}

export const LIVERIES = {
  saucer: { hull: STEEL, trim: SEA, lamps: FIRE, glass: SEA, crew: 'pilot', blades: 0 },
  scout: {
    hull: [...ROSE.slice(0, 4), ROSE[3], ROSE[4]],
    trim: STEEL,
    lamps: FIRE,
    glass: FIRE,
    crew: 'eye',
    blades: 0,
  },
  gunship: { hull: [INK, ...VIOLET], trim: STEEL, lamps: FIRE, glass: FIRE, crew: 'eye', blades: 4 },
  flagship: { hull: [INK, ...STEEL], trim: ROSE, lamps: FIRE, glass: FIRE, crew: 'eye', blades: 8 },
} satisfies Record<string, ColorScheme>;

export interface Pose {
  /** How far its lamps and blades have gone round, where 1 brings each to the place of the next. */
  spin: number;
  /** In radians, clockwise. */
  bank?: number;
  /** The height of its deck over the width. From nearly above, it fills the circle that it collides with. */
  squash?: number;
  isCharging?: boolean;
}

export function saucer(
  scheme: ColorScheme,
  radius: number,
  { spin, bank = 0, squash = 0.6, isCharging }: Pose,
): Bitmap {
  const { hull, trim, lamps, blades } = scheme;
  const width = radius * (blades > 0 ? 0.96 : 1.2);
  const rimDepth = Math.max(Math.min(3.2 / width, 0.32), 0.2);
  const lampCount = radius > 18 ? 12 : radius > 11 ? 7 : 5;
  const domeRadius = width * (scheme.crew === 'pilot' ? (radius > 20 ? 0.5 : 0.56) : 0.46);
  const reach = blades > 0 ? radius + 3 + radius / 6 : width;

  const deck = (u: number, v: number, x: number, y: number): number => {
    const out = Math.hypot(u, v);
    const angle = Math.atan2(v, u);
    // Spun metal: bright and dark wedges that stay put while the panels turn.
    const shine = 3.5 - 0.9 * u + 0.75 * Math.cos(2 * angle + 1.2);
    if (out > 1 - 1.1 / width / squash) return tone(hull, v > 0 || u < 0 ? 4.5 - u : 3.4);
    if (out < 0.64) return tone(trim, shine - (out < 0.52 ? 2.2 : 1));
    const seam = fraction((angle / TURN) * 8 - spin);
    const isSeam = width > 11 && (seam * out * width * TURN) / 8 < 1.1;
    return blend(hull, shine - (isSeam ? 1.2 : 0), x, y, width > 20 ? 0.4 : 0);
  };

  const rim = (u: number, down: number): number => {
    const round = (Math.asin(u) / TURN) * lampCount * 1.5 + spin;
    if (fraction(round) < 0.45 && Math.abs(down - 0.46) < 0.26) {
      return isCharging ? WHITE : tone(lamps, down < 0.5 && Math.abs(u) < 0.8 ? 5 : 4);
    }
    return tone(hull, 1.3 - u * 0.7 + (down > 0.72 ? 1.1 : 0));
  };

  const blade = (u: number, v: number): number => {
    const across = fraction((Math.atan2(v, u) / TURN) * blades - spin) - 0.5;
    const taper = ((reach / width - Math.hypot(u, v)) * blades) / 11;
    return Math.abs(across) < taper ? tone(trim, across < 0 ? 4 : 2) : CLEAR;
  };

  const picture = centred(reach, blades > 0 ? reach * 0.8 : radius * 1.03, (dx, dy, x, y) => {
    const [right, below] = rotated(dx, dy, -bank);
    const [u, v] = [right / width, (below / width + rimDepth * 0.3) / squash];
    const [domeX, domeY] = [right / domeRadius, (below + width * 0.27) / domeRadius];
    if (Math.hypot(domeX, domeY > 0 ? domeY / (squash + 0.1) : domeY) < 1) {
      return dome(scheme, domeX, domeY, domeRadius, isCharging);
    }
    if (Math.hypot(u, v) < 1) return deck(u, v, x, y);
    const down = Math.abs(u) < 1 ? ((v - Math.sqrt(1 - u * u)) * squash) / rimDepth : -1;
    if (down >= 0 && down < 1) return rim(u, down);
    return blades > 0 ? blade(u, v * 0.82 - 0.05) : CLEAR;
  }).outlined(INK);
  if (scheme.crew === 'eye') return picture;
  // The pilot stays upright, and leans into a turn.
  const head = pilot(domeRadius);
  const left = (picture.width - head.width) / 2 + bank * width * 0.35;
  return picture.draw(head, Math.round(left), Math.round((picture.height - head.height) / 2 - width * 0.28));
}

/** `x` and `y` are from -1 to 1 across the glass. */
function dome({ glass, crew }: ColorScheme, x: number, y: number, radius: number, isCharging = false): number {
  const out = Math.hypot(x, y);
  if (Math.hypot(x + 0.6, y + 0.52) < Math.max(0.13, 0.75 / radius)) return WHITE;
  if (crew === 'eye') {
    if (isCharging) return out < 0.7 ? WHITE : SAND[5];
    if (y < -0.42 + 0.3 * (1 - Math.abs(x))) return tone(STEEL, 1 + 1.6 * sunOnBall(x, y));
    if (Math.abs(x) < Math.max(0.2 - y * y * 0.3, 0.6 / radius) && y < 0.55) return INK;
    return tone(glass, 5.2 - 2.6 * out);
  }
  return out > 1 - 1.2 / radius && y < 0.3 ? tone(MINT, 3.8 - x) : tone(glass, 1.3 + y);
}
