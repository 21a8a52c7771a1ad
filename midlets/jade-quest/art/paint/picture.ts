import { Bitmap, CLEAR, type Paint } from '../../../studio/bitmap.ts';
import { mix } from './noise.ts';
import { type Ramp, SHADOW, shift, tone } from './palette.ts';

export type Point = readonly [x: number, y: number];
export type Legend = Readonly<Record<string, number>>;
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** How much light, from -1 to 1, falls on a ball at an offset from its middle. The sun is at the upper left. */
export function lightAt(dx: number, dy: number): number {
  return -0.5 * dx - 0.7 * dy + 0.5 * Math.sqrt(Math.max(0, 1 - dx * dx - dy * dy));
}

/** A bitmap with the shapes that this game's art is made of, lit and outlined in the tones of its palette. */
export class Picture extends Bitmap {
  /** @param paint Is given offsets from the middle, as parts of the radii. */
  oval(x: number, y: number, radiusX: number, radiusY: number, paint: Paint): this {
    return this.rect(Math.floor(x - radiusX), Math.floor(y - radiusY), radiusX * 2 + 2, radiusY * 2 + 2, (px, py) => {
      const [dx, dy] = [(px + 0.5 - x) / radiusX, (py + 0.5 - y) / radiusY];
      if (dx * dx + dy * dy > 1) return CLEAR;
      return typeof paint === 'number' ? paint : paint(dx, dy);
    });
  }

  /** A lit oval, in the tones around `level`. */
  ball(x: number, y: number, radiusX: number, radiusY: number, colors: Ramp, level = 2.5): this {
    return this.oval(x, y, radiusX, radiusY, (dx, dy) => tone(colors, level - 0.3 + lightAt(dx, dy) * 1.6));
  }

  /** A line through points, one pixel wide. */
  line(points: readonly Point[], paint: Paint): this {
    return this.along(points, 1, (x, y) => this.set(x, y, paint));
  }

  /** A round stroke through points, whose radius changes evenly. */
  stroke(points: readonly Point[], from: number, to: number, paint: Paint): this {
    return this.along(points, 2, (x, y, part) => this.oval(x, y, mix(from, to, part), mix(from, to, part), paint));
  }

  /** A stroke that is lit like an arm or a branch. */
  limb(points: readonly Point[], from: number, to: number, colors: Ramp, level = 2.5): this {
    for (const [inset, step] of [
      [0, -1],
      [0.3, 0],
      [0.65, 1],
    ]) {
      const lit = points.map(([x, y]): Point => [x - inset * from * 0.6, y - inset * from * 0.6]);
      this.stroke(lit, from * (1 - inset), to * (1 - inset), tone(colors, level + step - 0.01));
    }
    return this;
  }

  polygon(points: readonly Point[], paint: Paint): this {
    return this.paint((x, y) => {
      let isInside = false;
      points.forEach(([x1, y1], index) => {
        const [x2, y2] = points[(index + 1) % points.length];
        if (y1 > y + 0.5 !== y2 > y + 0.5 && x + 0.5 < mix(x1, x2, (y + 0.5 - y1) / (y2 - y1))) isInside = !isInside;
      });
      return !isInside ? CLEAR : typeof paint === 'number' ? paint : paint(x, y);
    });
  }

  /** Draws rows of letters, separated by white space, each letter a colour of the legend. */
  stamp(left: number, top: number, rows: string, legend: Legend): this {
    for (const [y, row] of rows.trim().split(/\s+/).entries()) {
      for (const [x, letter] of [...row].entries()) this.set(left + x, top + y, legend[letter] ?? CLEAR);
    }
    return this;
  }

  /** Draws a part with its own outline, over what is there. */
  part(draw: (part: Picture) => unknown): this {
    const part = this.blank();
    draw(part);
    return this.draw(part.outline());
  }

  /** Surrounds the shapes with a line: by default, a dark tone of the colour beside it. */
  outline(color?: number): this {
    return this.draw(this.outlined(color ?? ((beside) => shift(beside, -3))));
  }

  /** Puts a shadow on the ground, under what is drawn. */
  shadow(radiusX: number, radiusY = radiusX / 2, x = 0, y = 0): Picture {
    return this.blank().oval(x, y, radiusX, radiusY, SHADOW).draw(this);
  }

  /** A copy whose every pixel is taken from another place. */
  warped(source: (x: number, y: number) => Point): Picture {
    return this.blank().paint((x, y) => this.get(...source(x, y)));
  }

  mirrored(): Picture {
    return this.warped((x, y) => [-1 - x, y]);
  }

  /** The smallest box around what is drawn. */
  bounds(): Box {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    this.pixels.forEach((color, index) => {
      if (color === CLEAR) return;
      const [x, y] = [(index % this.width) - this.originX, Math.floor(index / this.width) - this.originY];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    });
    return { x: left, y: top, w: right - left + 1, h: bottom - top + 1 };
  }

  cropped({ x, y, w, h }: Box = this.bounds()): Picture {
    return new Picture(w, h, -x, -y).draw(this);
  }

  private along(points: readonly Point[], density: number, visit: (x: number, y: number, part: number) => void): this {
    for (let index = 1; index < points.length; index++) {
      const [[x1, y1], [x2, y2]] = [points[index - 1], points[index]];
      const steps = Math.max(1, Math.round(Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) * density));
      for (let step = 0; step <= steps; step++) {
        const part = step / steps;
        visit(mix(x1, x2, part), mix(y1, y2, part), (index - 1 + part) / (points.length - 1));
      }
    }
    return this;
  }
}

/** Points from a flat list of coordinates, which keeps a shape on one line. */
export function path(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, coordinates[index + 1]]]));
}

/** The point at a distance from another. Angles are in degrees, clockwise from the right. */
export function polar([x, y]: Point, degrees: number, distance: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [x + Math.cos(radians) * distance, y + Math.sin(radians) * distance];
}

/** A legend that names the tones of a ramp, darkest first. A dot skips a tone. */
export function tones(letters: string, colors: Ramp): Legend {
  return Object.fromEntries([...letters].flatMap((letter, level) => (letter === '.' ? [] : [[letter, colors[level]]])));
}
