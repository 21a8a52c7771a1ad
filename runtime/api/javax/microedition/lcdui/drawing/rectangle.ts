export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function contains({ x, y, width, height }: Rectangle, pointX: number, pointY: number): boolean {
  return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
}

/** The part of a rectangle that lies in an area of the given size, or `null` if none does. */
export function cropped(rectangle: Rectangle, areaWidth: number, areaHeight: number): Rectangle | null {
  const x = Math.max(rectangle.x, 0);
  const y = Math.max(rectangle.y, 0);
  const width = Math.min(rectangle.x + rectangle.width, areaWidth) - x;
  const height = Math.min(rectangle.y + rectangle.height, areaHeight) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function union(first: Rectangle | null, second: Rectangle): Rectangle {
  if (!first) return second;
  const x = Math.min(first.x, second.x);
  const y = Math.min(first.y, second.y);
  const width = Math.max(first.x + first.width, second.x + second.width) - x;
  const height = Math.max(first.y + first.height, second.y + second.height) - y;
  return { x, y, width, height };
}

export function inset({ x, y, width, height }: Rectangle, byX: number, byY = byX): Rectangle {
  return { x: x + byX, y: y + byY, width: width - 2 * byX, height: height - 2 * byY };
}

/** The nearest value from `low` to `high`. If they cross, `low` wins. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
