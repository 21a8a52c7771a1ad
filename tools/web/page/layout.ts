export interface Size {
  width: number;
  height: number;
}

/** How the handset is drawn. Lengths are CSS pixels. */
export interface Layout {
  /** The keypad is below the screen, or on both sides of it. */
  shape: 'upright' | 'wide';
  /** Device pixels to each of the handset's. */
  scale: number;
  screen: Size;
  /** The keypad's height when upright, and the width of each half when wide. */
  keys: number;
}

/** What the body adds around the screen and keys: see handset.css. */
const SHELL = { upright: { width: 36, height: 68 }, wide: { width: 64, height: 44 } };
const KEYS = { upright: { least: 180, most: 330 }, wide: { least: 148, most: 220 } };
/** Thumbs need a taller keypad than a mouse does. */
const LEAST_FOR_THUMBS = 216;
/** A wide handset needs this much height for its keys, however small its screen. */
const WIDE_LEAST_HEIGHT = 280;
/** The upright handset looks like the real one, so it is worth a screen this much smaller. */
const UPRIGHT_TOLERANCE = 0.65;

/** The largest handset that fits, with a whole number of device pixels to each of its own. */
export function fitHandset(screen: Size, room: Size, devicePixelRatio: number, isForThumbs = false): Layout {
  const scaleWithin = (width: number, height: number) =>
    Math.floor(devicePixelRatio * Math.max(0, Math.min(width / screen.width, height / screen.height)));
  const upright = { width: room.width - SHELL.upright.width, height: room.height - SHELL.upright.height };
  const wide = { width: room.width - SHELL.wide.width, height: room.height - SHELL.wide.height };
  const snugScale = scaleWithin(upright.width, upright.height - KEYS.upright.least);
  const roomyScale = scaleWithin(upright.width, upright.height - LEAST_FOR_THUMBS);
  // Taller keys are not worth a screen that is smaller than life.
  const uprightScale = isForThumbs && roomyScale >= devicePixelRatio ? roomyScale : snugScale;
  const wideScale = room.height < WIDE_LEAST_HEIGHT ? 0 : scaleWithin(wide.width - 2 * KEYS.wide.least, wide.height);

  const shape = uprightScale >= wideScale * UPRIGHT_TOLERANCE ? 'upright' : 'wide';
  const scale = Math.max(1, shape === 'upright' ? uprightScale : wideScale);
  const width = (screen.width * scale) / devicePixelRatio;
  const height = (screen.height * scale) / devicePixelRatio;
  const spare = shape === 'upright' ? Math.min(upright.height - height, width * 1.1) : (wide.width - width) / 2;
  const { least, most } = KEYS[shape];
  return { shape, scale, screen: { width, height }, keys: Math.floor(Math.max(least, Math.min(most, spare))) };
}
