/** A signed distance function: how far inside an outline a point is, or negative if it is outside. */
export type Shape = (x: number, y: number) => number;

/** Shapes are placed by their centres. */
export function box(centerX: number, centerY: number, width: number, height: number, radius = 0): Shape {
  return (x, y) => {
    const dx = Math.abs(x - centerX) - width / 2 + radius;
    const dy = Math.abs(y - centerY) - height / 2 + radius;
    return radius - Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) - Math.min(Math.max(dx, dy), 0);
  };
}

export function disc(centerX: number, centerY: number, radius: number, radiusDown = radius): Shape {
  const least = Math.min(radius, radiusDown);
  return (x, y) => least * (1 - Math.hypot((x - centerX) / radius, (y - centerY) / radiusDown));
}

/** A stroke through points, given as `x, y, x, y...`. */
export function line(width: number, ...points: number[]): Shape {
  return (x, y) => width / 2 - distanceToPath(points, x, y);
}

export function polygon(...points: number[]): Shape {
  const closed = [...points, points[0], points[1]];
  return (x, y) => {
    let side = -1;
    for (let n = 0; n < points.length; n += 2) {
      const [ax, ay, bx, by] = [closed[n], closed[n + 1], closed[n + 2], closed[n + 3]];
      if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) side = -side;
    }
    return side * distanceToPath(closed, x, y);
  };
}

/** A polygon that is the same on both sides, from the points down its right. */
export function symmetric(...points: number[]): Shape {
  const left = points.toReversed().map((_, n, reversed) => (n % 2 ? reversed[n - 1] : -reversed[n + 1]));
  return polygon(...points, ...left);
}

/** A shape on the right, and its reflection on the left. */
export function pair(shape: Shape): Shape {
  return (x, y) => shape(Math.abs(x), y);
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.reduce((deepest, shape) => Math.max(deepest, shape(x, y)), Number.NEGATIVE_INFINITY);
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y) => Math.min(shape(x, y), -hole(x, y));
}

/** Turns a shape clockwise about the origin, by a part of a whole turn. */
export function turned(shape: Shape, turns: number): Shape {
  const [cos, sin] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
  return (x, y) => shape(x * cos + y * sin, y * cos - x * sin);
}

/** Copies of a shape, evenly spaced round the origin. */
export function ring(shape: Shape, count: number, turns = 0): Shape {
  return union(...times(count, (n) => turned(shape, turns + n / count)));
}

export function times<Item>(count: number, make: (n: number) => Item): Item[] {
  return Array.from({ length: count }, (_, n) => make(n));
}

/** The remainder, which is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

function distanceToPath(points: readonly number[], x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (let n = 0; n + 3 < points.length; n += 2) {
    const [dx, dy] = [points[n + 2] - points[n], points[n + 3] - points[n + 1]];
    const [px, py] = [x - points[n], y - points[n + 1]];
    const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, Math.hypot(px - along * dx, py - along * dy));
  }
  return nearest;
}
