/** The pictures in res/, and how their frames are laid out. */
import { Image, Sprite } from 'jamjar/midp';

export const ITEM_SIZE = 16;
export const ENEMY_FRAME_SIZE = 28;

/** The first frame of each thing in items.png. There is a player's shell for each level. */
export const ITEM_FRAMES = { playerShell: 0, enemyShell: 3, spark: 5, medal: 8, scorch: 12 } as const;
/** The aircraft and the bosses start with two frames of movement. */
export const AIRCRAFT_FRAMES = { hit: 2, shadow: 3 } as const;
export const BOSS_FRAMES = { hit: 2, wreck: 3 } as const;

/** A sprite of a sheet whose frames are in one row. */
export function loadStrip(path: string, frames: number): Sprite {
  const image = Image.createImage(path);
  return new Sprite(image, image.getWidth() / frames, image.getHeight());
}

export function loadGrid(path: string, frameSize: number): Sprite {
  return new Sprite(Image.createImage(path), frameSize, frameSize);
}
