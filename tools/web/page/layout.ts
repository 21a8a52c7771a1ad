import type { Size } from '../../shared/frame.ts';

/** How the handset is drawn. Lengths are CSS pixels. */
export interface Layout {
  /** The screen is in the handset's body, or among the game controls, or alone. */
  kind: 'body' | 'game' | 'bare';
  /** The keys are below the screen, or on both sides of it. */
  shape: 'upright' | 'wide';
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
/** The narrowest that an upright body can be: see handset.css. */
const MIN_BODY_WIDTH = 264;
/** The body is given up if it would leave the screen's longer side less than this. */
const MIN_SCREEN_IN_BODY = 128;
/** The game controls take `least`, or `share` of a small room, and grow to `most` in what the screen cannot use. */
const GAME_KEYS = { upright: { least: 196, share: 0.5, most: 300 }, wide: { least: 152, share: 0.3, most: 250 } };
/** The game controls are beside the screen in a room that is at least this many times as wide as it is tall. */
const WIDE_GAME_ASPECT = 1.25;
/** A mouse gains nothing from a keypad taller than this, so further height goes to the body. */
const ENOUGH_FOR_MOUSE = 250;
const MAX_TRIM = 52;
/** An integer scale is given up if the screen would be smaller than actual size, and less than this share of what fits. */
const WHOLE_TOLERANCE = 0.75;
/** The upright handset looks like the real one, so it is preferred while its scale is at least this share of the wide one's. */
const UPRIGHT_TOLERANCE = 0.65;

export interface Fit {
  kind?: Layout['kind'];
  /** Whether fingers work the keypad. */
  isTouch?: boolean;
  /** Whether any scale will do. By default there is a whole number of device pixels to each of the handset's. */
  isSmooth?: boolean;
}

/** Gives the screen as much of some space as it can use. */
type FitScreen = (width: number, height: number) => Pick<Layout, 'scale' | 'screen'>;

/** The largest handset that fits. */
export function fitHandset(screen: Size, room: Size, devicePixelRatio: number, fit: Fit = {}): Layout {
  const { kind = 'body', isTouch = false, isSmooth = false } = fit;
  const fitScreen: FitScreen = (maxWidth, maxHeight) => {
    const exact = devicePixelRatio * Math.max(0, Math.min(maxWidth / screen.width, maxHeight / screen.height));
    const whole = Math.floor(exact);
    const isTooSmall = whole < devicePixelRatio && whole < exact * WHOLE_TOLERANCE;
    const scale = isSmooth || isTooSmall || kind === 'game' ? exact : whole;
    const [width, height] = [screen.width, screen.height].map((side) => (side * scale) / devicePixelRatio);
    return { scale, screen: { width, height } };
  };
  if (kind === 'bare') return { kind, shape: 'upright', ...fitScreen(room.width, room.height), keys: 0, trim: 0 };
  if (kind === 'game') return fitGame(room, fitScreen);
  const body = fitBody(room, fitScreen, devicePixelRatio, isTouch);
  const isLegible = Math.max(body.screen.width, body.screen.height) >= Math.min(MIN_SCREEN_IN_BODY, screen.width);
  return isLegible ? body : fitHandset(screen, room, devicePixelRatio, { kind: 'game' });
}

function within(value: number, { least, most }: { least: number; most: number }): number {
  return Math.floor(Math.max(least, Math.min(most, value)));
}

function fitGame(room: Size, fitScreen: FitScreen): Layout {
  const shape = room.width >= room.height * WIDE_GAME_ASPECT ? 'wide' : 'upright';
  const isWide = shape === 'wide';
  const { share, most } = GAME_KEYS[shape];
  const least = Math.min(GAME_KEYS[shape].least, share * (isWide ? room.width : room.height));
  const fitted = isWide ? fitScreen(room.width - 2 * least, room.height) : fitScreen(room.width, room.height - least);
  const spare = isWide ? (room.width - fitted.screen.width) / 2 : room.height - fitted.screen.height;
  return { kind: 'game', shape, ...fitted, keys: within(spare, { least, most }), trim: 0 };
}

function fitBody(room: Size, fitScreen: FitScreen, devicePixelRatio: number, isTouch: boolean): Layout {
  const upright = { width: room.width - SHELL.upright.width, height: room.height - SHELL.upright.height };
  const wide = { width: room.width - SHELL.wide.width, height: room.height - SHELL.wide.height };
  const above = (keys: number) => fitScreen(room.width < MIN_BODY_WIDTH ? 0 : upright.width, upright.height - keys);
  // The keys get taller only if the screen stays at least its actual size.
  const hasTallKeys = isTouch && above(MIN_KEYS_FOR_TOUCH).scale >= devicePixelRatio;
  const tall = above(hasTallKeys ? MIN_KEYS_FOR_TOUCH : KEYS.upright.least);
  const between = fitScreen(wide.width - 2 * KEYS.wide.least, wide.height);

  if (tall.scale < between.scale * UPRIGHT_TOLERANCE) {
    const keys = within((wide.width - between.screen.width) / 2, KEYS.wide);
    return { kind: 'body', shape: 'wide', ...between, keys, trim: 0 };
  }
  const spare = upright.height - tall.screen.height;
  const wanted = within(tall.screen.width * 1.1, KEYS.upright);
  const trim = within(spare - (isTouch ? wanted : Math.min(wanted, ENOUGH_FOR_MOUSE)), { least: 0, most: MAX_TRIM });
  return { kind: 'body', shape: 'upright', ...tall, keys: within(Math.min(spare - trim, wanted), KEYS.upright), trim };
}
