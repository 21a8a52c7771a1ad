import { clamp } from '../../../graphics/3d/functions.ts';
import type { Cropped } from '../crop.ts';

/** The properties that a track can animate. */
export const PROPERTY = {
  ALPHA: 256,
  AMBIENT_COLOR: 257,
  COLOR: 258,
  CROP: 259,
  DENSITY: 260,
  DIFFUSE_COLOR: 261,
  EMISSIVE_COLOR: 262,
  FAR_DISTANCE: 263,
  FIELD_OF_VIEW: 264,
  INTENSITY: 265,
  MORPH_WEIGHTS: 266,
  NEAR_DISTANCE: 267,
  ORIENTATION: 268,
  PICKABILITY: 269,
  SCALE: 270,
  SHININESS: 271,
  SPECULAR_COLOR: 272,
  SPOT_ANGLE: 273,
  SPOT_EXPONENT: 274,
  TRANSLATION: 275,
  VISIBILITY: 276,
} as const;

/** Sets a property to the valid value that is nearest to an animated one. */
export type Animator<Self> = (self: Self, value: readonly number[]) => void;

export function acceptsComponents(property: number, count: number): boolean {
  switch (property) {
    case PROPERTY.AMBIENT_COLOR:
    case PROPERTY.COLOR:
    case PROPERTY.DIFFUSE_COLOR:
    case PROPERTY.EMISSIVE_COLOR:
    case PROPERTY.SPECULAR_COLOR:
    case PROPERTY.TRANSLATION:
      return count === 3;
    case PROPERTY.CROP:
      return count === 2 || count === 4;
    case PROPERTY.SCALE:
      return count === 1 || count === 3;
    case PROPERTY.ORIENTATION:
      return count === 4;
    default:
      return count === 1 || property === PROPERTY.MORPH_WEIGHTS;
  }
}

const toByte = (value: number): number => Math.round(clamp(value, 0, 1) * 255);
const toInt = (value: number, low = -(2 ** 31), high = 2 ** 31 - 1): number => Math.round(clamp(value, low, high)) | 0;

export function numberAnimator<Key extends string>(
  key: Key,
  low = -Infinity,
  high = Infinity,
): Animator<Record<Key, number>> {
  return (self, [value]) => {
    self[key] = clamp(value, low, high);
  };
}

export function flagAnimator<Key extends string>(key: Key): Animator<Record<Key, boolean>> {
  return (self, [value]) => {
    self[key] = value >= 0.5;
  };
}

/** Leaves the colour's alpha as it is. */
export function colorAnimator<Key extends string>(key: Key): Animator<Record<Key, number>> {
  return (self, [red, green, blue]) => {
    self[key] = (self[key] & ~0xffffff) | (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
  };
}

export function alphaAnimator<Key extends string>(key: Key): Animator<Record<Key, number>> {
  return (self, [alpha]) => {
    self[key] = (self[key] & 0xffffff) | (toByte(alpha) << 24);
  };
}

export function cropAnimator(leastSize: number, greatestSize?: number): Animator<Cropped> {
  return (self, value) => {
    self.cropX = toInt(value[0]);
    self.cropY = toInt(value[1]);
    if (value.length < 4) return;
    self.cropWidth = toInt(value[2], leastSize, greatestSize);
    self.cropHeight = toInt(value[3], leastSize, greatestSize);
  };
}
