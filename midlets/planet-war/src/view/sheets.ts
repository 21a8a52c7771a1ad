/** How the pictures in res/ are laid out. The scripts in art/ draw them to match. */

export interface ArtSet {
  folder: string;
  /** Pixels to a field unit. */
  scale: number;
  /** The widest screen that it is meant for. */
  widest: number;
}

/** MIDP cannot scale a picture, so everything is drawn at three sizes, and the field is much the same on any phone. */
export const ART_SETS: readonly ArtSet[] = [
  { folder: 'small', scale: 1, widest: 208 },
  { folder: 'medium', scale: 1.5, widest: 288 },
  { folder: 'large', scale: 2, widest: 360 },
];

export function artSetFor(screenWidth: number): ArtSet {
  return ART_SETS.find(({ widest }) => screenWidth <= widest) ?? ART_SETS[ART_SETS.length - 1];
}

/** In pixels. The field is the rest of the screen. */
export function statusBarHeight(scale: number): number {
  return 4 + 8 * scale;
}

/** The frames in each row of a world's sheet. It has a row for each size of planet. */
export const PLANET_FRAMES = 20;

/** The frames in which a saucer's lamps go round. */
export const SPIN_FRAMES = 4;

export type SpriteName =
  | 'saucer'
  | 'life'
  | 'scout'
  | 'gunship'
  | 'flagship'
  | 'loose'
  | 'stuck'
  | 'thrown'
  | 'ember'
  | 'shot'
  | 'blast'
  | 'puff'
  | 'portal'
  | 'twinkle'
  | 'digits'
  | 'points';

/** Where a row of frames lies on a sheet. `sprites.json` gives one for each `SpriteName`. */
export type Place = [left: number, top: number, width: number, height: number, frames: number];
