import type { Size } from '../../shared/frame.ts';

/** How the handset is drawn. Lengths are CSS pixels. */
export interface Layout {
  /** The keypad is below the screen, or on both sides of it, or there is only the screen. */
  shape: 'upright' | 'wide' | 'bare';
  /** Device pixels for each pixel of the handset. */
  scale: number;
  screen: Size;
  /** The keypad's height when upright, and the width of each half when wide. */
  keys: number;
  /** The spare height that an upright body uses above the screen and below the keys. */
  trim: number;
}

/** What the body adds around the screen and keys: see handset.css. */
const SHELL = { upright: { width: 36, height: 68 }, wide: { width: 64, height: 44 } };
const KEYS = { upright: { least: 180, most: 330 }, wide: { least: 148, most: 220 } };
/** Thumbs need a taller keypad than a mouse does. */
const MIN_KEYS_FOR_TOUCH = 216;
/** A wide handset needs this much height for its keys, however small its screen. */
const WIDE_LEAST_HEIGHT = 280;
/** A mouse gains nothing from a keypad taller than this, so further height goes to the body. */
const ENOUGH_FOR_MOUSE = 250;
const MAX_TRIM = 52;
/** An integer scale is given up if the screen would be smaller than actual size, and less than this share of what fits. */
const WHOLE_TOLERANCE = 0.75;
const MIN_SCALE = 0.25;
/** The upright handset looks like the real one, so it is preferred while its scale is at least this share of the wide one's. */
const UPRIGHT_TOLERANCE = 0.65;

export interface Fit {
  /** Whether fingers work the keypad. */
  isTouch?: boolean;
  /** Whether any scale will do. By default there is a whole number of device pixels to each of the handset's. */
  isSmooth?: boolean;
  /** Whether to leave out the body and the keys. */
  isBare?: boolean;
}

/** The largest handset that fits. */
export function fitHandset(screen: Size, room: Size, devicePixelRatio: number, fit: Fit = {}): Layout {
  const { isTouch = false, isSmooth = false, isBare = false } = fit;
  const scaleWithin = (width: number, height: number) => {
    const exact = devicePixelRatio * Math.max(0, Math.min(width / screen.width, height / screen.height));
    const whole = Math.floor(exact);
    const isTooSmall = whole < devicePixelRatio && whole < exact * WHOLE_TOLERANCE;
    return isSmooth || isTooSmall ? exact : whole;
  };
  const sized = (shape: Layout['shape'], wanted: number) => {
    const scale = Math.max(MIN_SCALE, wanted);
    const [width, height] = [screen.width, screen.height].map((side) => (side * scale) / devicePixelRatio);
    return { shape, scale, screen: { width, height } };
  };
  if (isBare) return { ...sized('bare', scaleWithin(room.width, room.height)), keys: 0, trim: 0 };

  const upright = { width: room.width - SHELL.upright.width, height: room.height - SHELL.upright.height };
  const wide = { width: room.width - SHELL.wide.width, height: room.height - SHELL.wide.height };
  const compactScale = scaleWithin(upright.width, upright.height - KEYS.upright.least);
  const touchScale = scaleWithin(upright.width, upright.height - MIN_KEYS_FOR_TOUCH);
  // The keys get taller only if the screen stays at least its actual size.
  const uprightScale = isTouch && touchScale >= devicePixelRatio ? touchScale : compactScale;
  const wideScale = room.height < WIDE_LEAST_HEIGHT ? 0 : scaleWithin(wide.width - 2 * KEYS.wide.least, wide.height);

  const shape = uprightScale >= wideScale * UPRIGHT_TOLERANCE ? 'upright' : 'wide';
  const layout = sized(shape, shape === 'upright' ? uprightScale : wideScale);
  const { width, height } = layout.screen;
  const within = (value: number, { least, most }: typeof KEYS.wide) =>
    Math.floor(Math.max(least, Math.min(most, value)));
  if (shape === 'wide') return { ...layout, keys: within((wide.width - width) / 2, KEYS.wide), trim: 0 };
  const spare = upright.height - height;
  const wanted = within(width * 1.1, KEYS.upright);
  const trim = within(spare - (isTouch ? wanted : Math.min(wanted, ENOUGH_FOR_MOUSE)), {
    least: 0,
    most: MAX_TRIM,
  });
  return { ...layout, keys: within(Math.min(spare - trim, wanted), KEYS.upright), trim };
}
