import type { Body } from './bodies.ts';

/** The space that a battle is fought in. It wraps around at the edges. */
export class Field {
  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** Advances a body by one frame, wrapping at the edges. */
  move(body: Body): void {
    const { width, height } = this;
    body.x = (body.x + body.vx + width) % width;
    body.y = (body.y + body.vy + height) % height;
  }

  /** The shortest way across from one body to another, which may be over an edge. */
  across(from: Body, to: Body): number {
    return shortest(to.x - from.x, this.width);
  }

  down(from: Body, to: Body): number {
    return shortest(to.y - from.y, this.height);
  }

  /** Whether two circles overlap. This is the inner loop of the game, so it calls nothing and leaves early. */
  touching(a: Body, b: Body): boolean {
    const reach = a.radius + b.radius;
    let dx = a.x > b.x ? a.x - b.x : b.x - a.x;
    if (dx > reach) dx = this.width - dx;
    if (dx > reach) return false;
    let dy = a.y > b.y ? a.y - b.y : b.y - a.y;
    if (dy > reach) dy = this.height - dy;
    return dx * dx + dy * dy < reach * reach;
  }

  contains({ x, y }: Body): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
}

function shortest(gap: number, span: number): number {
  if (gap > span / 2) return gap - span;
  return gap < -span / 2 ? gap + span : gap;
}
