import { ASTEROID, type PlanetSize, type RaiderModel, SAUCER, SHOT } from './tuning.ts';

/** A moving circle. */
export class Body {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;

  constructor(public radius = 0) {}

  /** Launches it from a position, in the direction of a vector of any length. */
  launch(x: number, y: number, alongX: number, alongY: number, speed: number): void {
    const scale = speed / (lengthOf(alongX, alongY) || 1);
    this.x = x;
    this.y = y;
    this.vx = alongX * scale;
    this.vy = alongY * scale;
  }

  /** Jumps ahead on its course. */
  skip(distance: number): void {
    const frames = distance / lengthOf(this.vx, this.vy);
    this.x += this.vx * frames;
    this.y += this.vy * frames;
  }
}

/** Unlike `Math.hypot`, this gives the same bits in every engine, so a battle can be replayed anywhere. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export class Saucer extends Body {
  /** Frames for which nothing can hurt it. */
  safeFor = 0;

  constructor() {
    super(SAUCER.radius);
  }
}

export class Asteroid extends Body {
  state: 'loose' | 'stuck' | 'thrown' = 'loose';
  /** While it is stuck: the unit vector from the saucer's centre to where it touched. */
  outX = 0;
  outY = 0;

  constructor() {
    super(ASTEROID.radius);
  }
}

/** What must be destroyed to win a level. */
export class Enemy extends Body {
  /** Frames until it has arrived. */
  arrivesIn = 0;
}

export class Planet extends Enemy {
  size: PlanetSize = 'large';
  /** The name of its picture. */
  world = '';
}

/** An armed saucer. */
export class Raider extends Enemy {
  model: RaiderModel = 'scout';
  armour = 0;
  firesIn = 0;
}

export class Shot extends Body {
  constructor() {
    super(SHOT.radius);
  }
}
