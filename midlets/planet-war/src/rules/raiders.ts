import { type Body, Raider, Shot } from './bodies.ts';
import type { Field } from './field.ts';
import { Pool } from './pool.ts';
import { CHARGE_FRAMES, RAIDERS, type RaiderModel, SHOT } from './tuning.ts';

/** The armed saucers and their shots. Neither wraps at the edges, so no shot comes from out of sight. */
export class Raiders extends Pool<Raider> {
  readonly shots = new Pool(() => new Shot());

  constructor(private readonly field: Field) {
    super(() => new Raider());
  }

  add(model: RaiderModel, x: number, y: number, alongX: number, alongY: number): Raider {
    const { radius, speed, armour, reloadFrames } = RAIDERS[model];
    const raider = this.take();
    raider.model = model;
    raider.radius = radius;
    raider.armour = armour;
    raider.firesIn = reloadFrames;
    raider.arrivesIn = 0;
    raider.launch(x, y, alongX, alongY, speed);
    return raider;
  }

  /** Advances them by one frame. Returns one that has just fired, if any has. */
  move(target: Body): Raider | null {
    let fired: Raider | null = null;
    for (const raider of this.live) {
      if (raider.arrivesIn > 0) raider.arrivesIn--;
      else if (--raider.firesIn > CHARGE_FRAMES) this.patrol(raider);
      else if (raider.firesIn === 0) fired = this.fire(raider, target);
    }
    const shots = this.shots.live;
    for (let i = shots.length - 1; i >= 0; i--) {
      const shot = shots[i];
      shot.x += shot.vx;
      shot.y += shot.vy;
      if (!this.field.contains(shot)) this.shots.release(i);
    }
    return fired;
  }

  private patrol(raider: Raider): void {
    const { x, y, vx, vy, radius } = raider;
    if (vx < 0 ? x < radius : x > this.field.width - radius) raider.vx = -vx;
    if (vy < 0 ? y < radius : y > this.field.height - radius) raider.vy = -vy;
    this.field.move(raider);
  }

  private fire(raider: Raider, target: Body): Raider {
    const { salvo, reloadFrames } = RAIDERS[raider.model];
    const dx = target.x - raider.x;
    const dy = target.y - raider.y || 1;
    for (const [ahead, sideways] of salvo) {
      this.shots.take().launch(raider.x, raider.y, dx * ahead - dy * sideways, dy * ahead + dx * sideways, SHOT.speed);
    }
    raider.firesIn = reloadFrames;
    return raider;
  }
}
