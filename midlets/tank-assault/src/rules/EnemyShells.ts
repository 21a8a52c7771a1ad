import type { Salvo } from '../data/types.ts';
import { clamp, cosine, distance, type Field, isNear, type Point, sine } from './geometry.ts';
import { Pool } from './Pool.ts';

/** Only a shell that reaches the turret counts, so that a near miss is a miss. */
const HIT_REACH = 7;
const MARGIN = 4;

interface Shell extends Point {
  dx: number;
  dy: number;
}

/** All the enemy's shells in the air. They touch nothing but the player. */
export class EnemyShells {
  readonly shells = new Pool<Shell>(32, () => ({ x: 0, y: 0, dx: 0, dy: 0 }));
  /** Shells are slower on a short screen, which gives less warning. */
  private readonly pace: number;

  constructor(private readonly field: Field) {
    this.pace = clamp(field.height / 300, 0.62, 1.2);
  }

  /** Fires at a target or, given an angle, that far clockwise from straight down. */
  fire(from: Point, aim: Point | number, { shells, spread, speed }: Salvo): void {
    const reach = typeof aim === 'number' ? 1 : distance(from, aim) || 1;
    const aimX = typeof aim === 'number' ? -sine(aim) : (aim.x - from.x) / reach;
    const aimY = typeof aim === 'number' ? cosine(aim) : (aim.y - from.y) / reach;
    for (let n = 0; n < shells; n++) {
      const shell = this.shells.take();
      if (!shell) return;
      const angle = ((2 * n + 1 - shells) * spread) >> 1;
      // One fired from on top of its target has no direction, and must still leave.
      const towardsY = aimX === 0 && aimY === 0 ? 1 : aimY;
      shell.x = from.x;
      shell.y = from.y;
      shell.dx = (aimX * cosine(angle) - towardsY * sine(angle)) * speed * this.pace;
      shell.dy = (aimX * sine(angle) + towardsY * cosine(angle)) * speed * this.pace;
    }
  }

  /** Moves the shells, and tells whether one has hit the target. */
  step(target: Point | null): boolean {
    const { shells, field } = this;
    let hasHit = false;
    for (let n = shells.count - 1; n >= 0; n--) {
      const shell = shells.items[n];
      shell.x += shell.dx;
      shell.y += shell.dy;
      const { x, y } = shell;
      const hits = target !== null && isNear(shell, target, HIT_REACH);
      if (hits || x < -MARGIN || y < -MARGIN || x > field.width + MARGIN || y > field.height + MARGIN)
        shells.release(n);
      hasHit ||= hits;
    }
    return hasHit;
  }

  clear(): void {
    this.shells.count = 0;
  }
}
