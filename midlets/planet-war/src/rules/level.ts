import type { PlanetSize, RaiderModel } from './tuning.ts';

export const LEVEL_COUNT = 8;

/** What `res/levels/N.json` holds. */
export interface Level {
  name: { en: string; zh: string };
  /** The name of a picture in `res/skies`. */
  sky: string;
  /** The name of a tune in `res/music`. */
  music: string;
  /** The seconds that a good player needs. */
  par: number;
  /** Multiplies the speed of its planets. */
  pace: number;
  /** Earliest first. */
  script: Spawn[];
}

export type Spawn = {
  /** Seconds into the level. */
  at: number;
  /** In hundredths of the field's width and height, so that one script suits every screen. */
  from: [x: number, y: number];
  /** Only its direction matters. */
  heading: [x: number, y: number];
} & (
  | { kind: 'asteroid' }
  | { kind: 'planet'; size: PlanetSize; world: string }
  | { kind: 'raider'; model: RaiderModel }
);
