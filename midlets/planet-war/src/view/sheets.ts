/** How the pictures in res/ are laid out. The scripts in art/ draw them to match. */

export interface ArtSet {
  folder: string;
  /** Pixels to a field unit. */
  scale: number;
  /** It is used if the screen's shorter side has this many pixels. */
  leastSide: number;
  /** The widest screen that it is meant for. */
  widest: number;
}

/** MIDP cannot scale a picture, so everything is drawn at three sizes, and the field is much the same on any phone. */
export const ART_SETS: readonly ArtSet[] = [
  { folder: 'small', scale: 1, leastSide: 0, widest: 220 },
  { folder: 'medium', scale: 1.5, leastSide: 220, widest: 320 },
  { folder: 'large', scale: 2, leastSide: 320, widest: 360 },
];

export function artSetFor(width: number, height: number): ArtSet {
  return ART_SETS.findLast(({ leastSide }) => Math.min(width, height) >= leastSide) ?? ART_SETS[0];
}

/** In pixels. The field is the rest of the screen. */
export function statusBarHeight(scale: number): number {
  return 4 + 8 * scale;
}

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
  | 'digits';

/** Where a row of frames lies on a sheet. `sprites.json` and `worlds.json` give these by name. */
export type Place = [left: number, top: number, width: number, height: number, frames: number];
