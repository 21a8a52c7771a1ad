import { Asteroid, lengthOf, type Saucer } from './bodies.ts';
import type { Field } from './field.ts';
import { Pool } from './pool.ts';
import { ASTEROID } from './tuning.ts';

/** Steps of this fraction round a loop never come back to the same place, and spread evenly. */
const GOLDEN_STEP = 0.618034;

/** The ammunition: how it drifts, sticks, flies and is replaced. */
export class Asteroids extends Pool<Asteroid> {
  private shortFor = 0;
  private supplied = 0;

  constructor(
    private readonly field: Field,
    private readonly saucer: Saucer,
  ) {
    super(() => new Asteroid());
  }

  add(x: number, y: number, alongX: number, alongY: number): Asteroid {
    const asteroid = this.take();
    asteroid.state = 'loose';
    asteroid.launch(x, y, alongX, alongY, ASTEROID.driftSpeed);
    return asteroid;
  }

  /** Throws all that are stuck, each straight out from the saucer's centre. Returns whether there were any. */
  throwAll(): boolean {
    let threw = false;
    for (const asteroid of this.live) {
      if (asteroid.state !== 'stuck') continue;
      asteroid.state = 'thrown';
      asteroid.launch(asteroid.x, asteroid.y, asteroid.outX, asteroid.outY, ASTEROID.throwSpeed);
      threw = true;
    }
    return threw;
  }

  /** Advances them by one frame. Returns one that has just stuck, if any has. */
  move(): Asteroid | null {
    const { field, saucer } = this;
    let caught: Asteroid | null = null;
    for (const asteroid of this.live) {
      if (asteroid.state === 'stuck') {
        this.carry(asteroid);
        continue;
      }
      field.move(asteroid);
      if (asteroid.state === 'thrown') slow(asteroid);
      if (field.touching(asteroid, saucer)) caught = this.stick(asteroid);
    }
    this.resupply();
    return caught;
  }

  private stick(asteroid: Asteroid): Asteroid {
    const dx = this.field.across(this.saucer, asteroid);
    const dy = this.field.down(this.saucer, asteroid);
    const distance = lengthOf(dx, dy);
    asteroid.state = 'stuck';
    asteroid.outX = distance > 0 ? dx / distance : 0;
    asteroid.outY = distance > 0 ? dy / distance : -1;
    this.carry(asteroid);
    return asteroid;
  }

  private carry(asteroid: Asteroid): void {
    const { saucer, field } = this;
    const reach = saucer.radius + asteroid.radius;
    asteroid.x = (saucer.x + asteroid.outX * reach + field.width) % field.width;
    asteroid.y = (saucer.y + asteroid.outY * reach + field.height) % field.height;
  }

  private resupply(): void {
    this.shortFor = this.live.length < ASTEROID.fewest ? this.shortFor + 1 : 0;
    if (this.shortFor < ASTEROID.resupplyFrames) return;
    this.shortFor = 0;
    const along = (++this.supplied * GOLDEN_STEP) % 1;
    const inwards = this.supplied & 2 ? 1 : -1;
    if (this.supplied & 1) this.add(along * this.field.width, 0, 0.5 - along, inwards);
    else this.add(0, along * this.field.height, inwards, 0.5 - along);
  }
}

function slow(asteroid: Asteroid): void {
  asteroid.vx *= ASTEROID.drag;
  asteroid.vy *= ASTEROID.drag;
  if (lengthOf(asteroid.vx, asteroid.vy) >= ASTEROID.harmlessSpeed) return;
  asteroid.state = 'loose';
  asteroid.launch(asteroid.x, asteroid.y, asteroid.vx, asteroid.vy, ASTEROID.driftSpeed);
}
