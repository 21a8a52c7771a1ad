import type { Point } from './geometry.ts';
import { Pool } from './Pool.ts';

export const SHELL_SPEED = 8;

const VOLLEYS = 3;
const RELOAD_FRAMES = 4;

interface Shell extends Point {
  dx: number;
  flown: number;
  volley: number;
}

/** The player's gun, and its shells in the air. */
export class Cannon {
  readonly shells = new Pool<Shell>(3 * VOLLEYS, () => ({ x: 0, y: 0, dx: 0, flown: 0, volley: 0 }));
  /** How many shells of each volley are still flying. */
  private readonly flying: number[] = new Array(VOLLEYS).fill(0);
  private reload = 0;

  /** @param strike Lets a shell hit whatever is there, and tells whether anything was. */
  constructor(
    private readonly range: number,
    private readonly strike: (shell: Point) => boolean,
  ) {}

  /** Fires a volley if it can, and tells whether it did. */
  fire(tank: Point): boolean {
    const volley = this.flying.indexOf(0);
    if (this.reload > 0 || volley < 0) return false;
    this.reload = RELOAD_FRAMES;
    for (let side = -1; side <= 1; side++) {
      const shell = this.shells.take();
      if (!shell) break;
      shell.x = tank.x + 5 * side;
      shell.y = tank.y - (side === 0 ? 14 : 10);
      shell.dx = 0.6 * side;
      shell.flown = 0;
      shell.volley = volley;
      this.flying[volley]++;
    }
    return true;
  }

  step(): void {
    if (this.reload > 0) this.reload--;
    for (let n = this.shells.count - 1; n >= 0; n--) {
      const shell = this.shells.items[n];
      shell.x += shell.dx;
      shell.y -= SHELL_SPEED;
      shell.flown += SHELL_SPEED;
      if (shell.flown <= this.range && shell.y >= 0 && !this.strike(shell)) continue;
      this.flying[shell.volley]--;
      this.shells.release(n);
    }
  }
}
