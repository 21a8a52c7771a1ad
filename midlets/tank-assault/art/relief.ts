/** Draws a model of stacked parts as pixel art. The light is at the top left, however the model is turned. */
import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { INK, type Ramp, tone } from './palette.ts';
import { type Shape, turned, wrap } from './shapes.ts';

export interface Finish {
  /** The width of a rounded edge. Without one, the edge is a crisp pixel. */
  readonly round?: number;
  /** Tones to add, everywhere or at each point. */
  readonly tone?: number | Shape;
  /** Whether it has no shading, as a lamp has none. */
  readonly glows?: boolean;
  /** A turn of its own, in place of the model's. */
  readonly turns?: number;
}

export interface Part extends Finish {
  readonly shape: Shape;
  readonly ramp: Ramp;
  /** A part hides those listed before it, and casts a shadow on those that are lower. */
  readonly height: number;
}

export interface View {
  readonly turns?: number;
  readonly scale?: number;
  readonly outline?: number;
}

const BASE_TONE = 3;
const LONGEST_SHADOW = 2;

export function part(shape: Shape, ramp: Ramp, height: number, finish: Finish = {}): Part {
  return { shape, ramp, height, ...finish };
}

/** Grooves across a part, such as the links of a track. */
export function ribs(period: number, offset = 0, depth = 2): Shape {
  return (_, y) => (wrap(Math.floor(y) + offset, period) === 0 ? -depth : 0);
}

/** The model's origin is at the centre of the picture. */
export function render(model: readonly Part[], width: number, height: number, view: View = {}): Bitmap {
  const { turns = 0, scale = 1, outline = INK } = view;
  const onScreen = (shape: Shape, partTurns: number): Shape => {
    const rotated = turned(shape, partTurns);
    return (x, y) => rotated((x + 0.5 - width / 2) / scale, (y + 0.5 - height / 2) / scale);
  };
  const parts = model.map((each) => {
    const { tone: tint = 0, turns: own = turns } = each;
    const toneAt = typeof tint === 'number' ? () => tint : onScreen(tint, own);
    return { ...each, shape: onScreen(each.shape, own), toneAt };
  });
  const owners = new Bitmap(width, height).paint((x, y) => parts.findLastIndex(({ shape }) => shape(x, y) > 0));
  const heightAt = (x: number, y: number) => parts[owners.get(x, y)]?.height ?? -1;

  const picture = new Bitmap(width, height).paint((x, y) => {
    const here = parts[owners.get(x, y)];
    if (!here) return CLEAR;
    const base = BASE_TONE + here.toneAt(x, y);
    if (here.glows) return tone(here.ramp, base);
    const rise = (dx: number, dy: number) => heightAt(x + dx, y + dy) - here.height;
    if (rise(-1, 0) >= 2 || rise(0, -1) >= 2) return tone(here.ramp, base - 2);
    for (let step = 1; step <= LONGEST_SHADOW * Math.max(1, scale); step++) {
      if (rise(-step, -step) * Math.max(1, scale) > step) return tone(here.ramp, base - 1);
    }
    if (here.round) return tone(here.ramp, base + lightOnCurve(here.shape, here.round, x, y));
    const [top, left, bottom, right] = [rise(0, -1) < 0, rise(-1, 0) < 0, rise(0, 1) < 0, rise(1, 0) < 0];
    return tone(here.ramp, base + Number(top || left) + Number(top && left) - Number(bottom || right));
  });
  return picture.outlined(outline);
}

function lightOnCurve(shape: Shape, width: number, x: number, y: number): number {
  const steepness = Math.max(0, 1 - shape(x, y) / width);
  const [dx, dy] = [shape(x + 0.5, y) - shape(x - 0.5, y), shape(x, y + 0.5) - shape(x, y - 0.5)];
  const facing = (dx + dy) / (Math.SQRT2 * (Math.hypot(dx, dy) || 1));
  return 2.3 * facing * steepness;
}

/** Stands a picture on the ground. */
export function withShadow(picture: Bitmap, color: number, distance = 1): Bitmap {
  const shadow = picture.recolored(() => color);
  return new Bitmap(picture.width, picture.height).draw(shadow, distance, distance + 1).draw(picture, 0, 0);
}
