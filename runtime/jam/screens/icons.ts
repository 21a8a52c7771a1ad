import { decodeImage, ImageError } from '../../graphics/formats/decode-image.ts';
import type { Surface } from '../../graphics/surface.ts';
import { drawBuiltInIcon, drawPlaceholder } from './built-in-icons.ts';
import type { Icon } from './page.ts';
import { scaleToSquare } from './scale.ts';
import type { Theme } from './theme.ts';

/** Icons are decoded as the menu scrolls, so one this large is not worth the wait. */
const MAX_ICON_PIXELS = 1024 * 1024;

/** Renders icons, and caches the results. */
export class Icons {
  private readonly drawn = new Map<string, Surface>();
  /** By file and then by side. `null` marks a file that shows nothing. */
  private readonly decoded = new WeakMap<Uint8Array, Map<number, Surface | null>>();

  constructor(private readonly theme: Theme) {}

  /** The result fits a square of this side, and may not fill it. */
  get(icon: Icon, side: number): Surface {
    if (typeof icon === 'string')
      return remember(this.drawn, `${side} ${icon}`, () => drawBuiltInIcon(icon, side, this.theme));
    const { file, name } = icon;
    const bySide = file && remember(this.decoded, file, () => new Map());
    const own = bySide && remember(bySide, side, () => decodeIcon(file, side));
    return own ?? remember(this.drawn, `${side}:${name}`, () => drawPlaceholder(name, side, this.theme));
  }
}

function decodeIcon(file: Uint8Array, side: number): Surface | null {
  try {
    const image = decodeImage(file, MAX_ICON_PIXELS);
    return image.pixels.some((pixel) => pixel >>> 24 > 0) ? scaleToSquare(image, side) : null;
  } catch (error) {
    if (error instanceof ImageError) return null;
    throw error;
  }
}

interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

function remember<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
