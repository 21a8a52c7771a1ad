import { hash, noise } from '../paint/noise.ts';
import { type Point, path } from '../paint/picture.ts';
import type { LANDSCAPES, MaterialName } from './ground.ts';

export type Properties = Record<string, string | number | boolean>;
/** Whether a point of the area's picture is within something. */
export type Shape = (x: number, y: number) => boolean;

export interface Placed {
  x: number;
  y: number;
  /** A piece of scenery, or the class of an object. */
  kind: string;
  name?: string;
  /** The tiles across a trigger or an exit. */
  span?: number;
  properties?: Properties;
}

export interface Woods {
  /** Low things for the edge of the wild ground, and tall things for within it. */
  edge: string[];
  deep: string[];
  /** Tall things for an edge that has open ground in front, where they hide nobody. */
  backdrop?: string[];
  /** Small things for the open ground, and for water. */
  scatter?: string[];
  afloat?: string[];
  /** The part of the edge that is planted. */
  density: number;
}

/** An area, laid out in the pixels of its picture. All is wild ground until something else is painted. */
export class Plan {
  readonly scenery: Placed[] = [];
  readonly objects: Placed[] = [];
  readonly decks: Shape[] = [];
  private readonly coats: [MaterialName, Shape][] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly landscape: keyof typeof LANDSCAPES,
    readonly woods: Woods,
  ) {}

  paint(material: MaterialName, ...shapes: Shape[]): this {
    for (const shape of shapes) this.coats.push([material, shape]);
    return this;
  }

  /** A road, with open ground on both sides. Roads are painted last, so call it after the glades. */
  road(...coordinates: number[]): this {
    this.coats.unshift(['ground', trail(92, ...coordinates)]);
    return this.paint('road', trail(24, ...coordinates));
  }

  materialAt(x: number, y: number): MaterialName {
    const material = this.coats.findLast(([, shape]) => shape(x, y))?.[0] ?? 'wild';
    return material === 'ground' && this.landscape !== 'palace' && noise(x / 90, y / 45, 6) > 0.66 ? 'lush' : material;
  }

  put(kind: string, ...coordinates: number[]): this {
    for (const [x, y] of path(...coordinates)) this.scenery.push({ kind, x, y });
    return this;
  }

  putOne(kind: string, x: number, y: number, properties: Properties): this {
    this.scenery.push({ kind, x, y, properties });
    return this;
  }

  /** A line of scenery down to the right, along `u`, or down to the left. */
  row(kind: string, axis: 'u' | 'v', x: number, y: number, count: number, properties?: Properties): this {
    for (let index = 0; index < count; index++) {
      this.scenery.push({ kind, x: x + index * (axis === 'u' ? 16 : -16), y: y + index * 8, properties });
    }
    return this;
  }

  /** Scenery that has an event of the same name as its flag, and another look once that is set. */
  fixture(before: string, after: string, x: number, y: number, flag: string): this {
    return this.putOne(before, x, y, { until: flag, event: flag }).putOne(after, x, y, { when: flag });
  }

  chest(x: number, y: number, flag: string): this {
    return this.fixture('chest', 'chest-open', x, y, flag);
  }

  mark(kind: string, name: string, x: number, y: number, properties?: Properties, span?: number): this {
    this.objects.push({ kind, name, x, y, properties, span });
    return this;
  }

  /** The way to another area, and the place where the hero arrives from it. */
  exit(area: string, [x, y]: Point, arrival: Point, span: number): this {
    return this.mark('exit', area, x, y, undefined, span).mark('arrival', area, ...arrival);
  }

  monsters(name: string, ...coordinates: number[]): this {
    for (const [x, y] of path(...coordinates)) this.mark('monster', name, x, y);
    return this;
  }
}

const ragged = (x: number, y: number): number => 0.86 + noise(x / 60, y / 30, 2) * 0.28;

export const glade =
  (middleX: number, middleY: number, radiusX: number, radiusY = radiusX / 2): Shape =>
  (x, y) =>
    Math.hypot((x - middleX) / radiusX, (y - middleY) / radiusY) < ragged(x, y);

/** All within a distance, on the ground, of a line through points. */
export function trail(reach: number, ...coordinates: number[]): Shape {
  const points = path(...coordinates);
  return (x, y) =>
    points.slice(1).some(([x2, y2], index) => {
      const [x1, y1] = points[index];
      const [dx, dy, px, py] = [x2 - x1, (y2 - y1) * 2, x - x1, (y - y1) * 2];
      const part = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy)));
      return Math.hypot(px - dx * part, py - dy * part) < reach * ragged(x, y);
    });
}

/** A rectangle on the ground, so many tiles along each axis, with its middle at a point. */
export const court =
  (middleX: number, middleY: number, alongU: number, alongV: number): Shape =>
  (x, y) =>
    Math.abs(y - middleY + (x - middleX) / 2) <= alongU * 8 && Math.abs(y - middleY - (x - middleX) / 2) <= alongV * 8;

export const pick = <Item>(items: readonly Item[], x: number, y: number): Item =>
  items[Math.floor(hash(x, y, 31) * items.length)];
