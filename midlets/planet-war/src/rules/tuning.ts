/** Lengths are in field units, which are pixels on the smallest screens. Times are in frames. */

export const FRAMES_PER_SECOND = 20;

export const SAUCER = {
  /** A little less than it looks, so that a near miss is a miss. */
  radius: 7,
  speed: 3,
  /** The fraction of the gap to its target speed that it closes in each frame. */
  grip: 0.25,
  lives: 3,
  safeFrames: 60,
} as const;

export const ASTEROID = {
  radius: 3.5,
  driftSpeed: 0.55,
  throwSpeed: 7,
  /** The fraction of a thrown asteroid's speed that is left after a frame. */
  drag: 0.95,
  /** Below this speed it is merely loose again. */
  harmlessSpeed: 1.5,
  /** While there are fewer than this, another drifts in every `resupplyFrames`. */
  fewest: 5,
  resupplyFrames: 20,
} as const;

export type PlanetSize = 'large' | 'medium' | 'small';

export const PLANETS: Record<PlanetSize, { radius: number; speed: number; points: number; next: PlanetSize | null }> = {
  large: { radius: 16, speed: 0.35, points: 20, next: 'medium' },
  medium: { radius: 11, speed: 0.5, points: 50, next: 'small' },
  small: { radius: 7, speed: 0.65, points: 100, next: null },
};

export type RaiderModel = 'scout' | 'gunship' | 'flagship';

export interface RaiderTuning {
  radius: number;
  speed: number;
  armour: number;
  /** For each hit. */
  points: number;
  reloadFrames: number;
  /** Each shot of a salvo, as its `[ahead, sideways]` from the line to the saucer. */
  salvo: readonly (readonly [number, number])[];
}

export const RAIDERS: Record<RaiderModel, RaiderTuning> = {
  scout: { radius: 8, speed: 0.9, armour: 1, points: 200, reloadFrames: 80, salvo: [[1, 0]] },
  gunship: {
    radius: 11,
    speed: 0.6,
    armour: 3,
    points: 150,
    reloadFrames: 95,
    salvo: [
      [1, 0],
      [3, -2],
      [3, 2],
    ],
  },
  flagship: {
    radius: 19,
    speed: 0.4,
    armour: 12,
    points: 250,
    reloadFrames: 75,
    salvo: [
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 1],
      [-1, 0],
      [-1, -1],
      [0, -1],
      [1, -1],
    ],
  },
};

/** A raider stands still for this long before it fires, which is both a warning and the time to hit it. */
export const CHARGE_FRAMES = 24;

export const SHOT = { radius: 1.5, speed: 1.7 } as const;

/** How long a planet or a raider takes to arrive. Until it has, it is only a warning, and nothing touches it. */
export const ARRIVAL_FRAMES = 36;

/** For winning a level: so much for each life left, and for each second under the level's par. */
export const BONUS = { life: 200, second: 10 } as const;

/** From the winning or losing of a level to whatever comes next. */
export const AFTERMATH_FRAMES = 56;
