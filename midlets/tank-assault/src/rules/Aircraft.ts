import type { Level, Salvo } from '../data/types.ts';
import type { EnemyShells } from './EnemyShells.ts';
import { clamp, distance, type Field, isNear, type Point } from './geometry.ts';

const ARRIVES_BEFORE_END = 1000;
const HALF_HEIGHT = 28;
/** How near its centre comes to an edge of the field. */
export const AIRCRAFT_MARGIN = 28;
const SPEED = 1.4;
const POINT_BLANK = 40;
const THREE_SHOTS: Salvo = { shells: 3, spread: 6, speed: 3 };
const ONE_SHOT: Salvo = { shells: 1, spread: 0, speed: 3 };

/** The bomber. It faces up the screen and flies too high to ram. */
export class Aircraft {
  state: 'waiting' | 'arriving' | 'fighting' | 'leaving' | 'gone' = 'waiting';
  x: number;
  y = -HALF_HEIGHT;
  dx = 0;
  dy = 0;
  armor: number;
  /** Whether it was hit in this frame. */
  isHit = false;
  private reload = 0;

  constructor(
    private readonly model: Level['aircraft'],
    private readonly field: Field,
    private readonly player: Point,
    private readonly enemyShells: EnemyShells,
  ) {
    this.x = field.width >> 1;
    // It leaves a tall screen sooner, so there it takes fewer hits.
    this.armor = Math.round(model.armor * Math.min(1, 200 / field.height));
  }

  get isPresent(): boolean {
    return this.state !== 'waiting' && this.state !== 'gone';
  }

  covers(point: Point): boolean {
    return this.isPresent && (isNear(this, point, 35, 9) || isNear(this, point, 8, 24));
  }

  /** @param remaining How far the ground has yet to scroll. */
  step(remaining: number): void {
    this.isHit = false;
    if (this.state === 'waiting' && remaining <= ARRIVES_BEFORE_END) this.state = 'arriving';
    if (this.isPresent && remaining <= this.field.height) this.state = 'leaving';

    if (this.state === 'arriving' && ++this.y >= AIRCRAFT_MARGIN) {
      this.state = 'fighting';
      this.pickDirection();
    } else if (this.state === 'fighting') {
      this.fly();
      this.shoot();
    } else if (this.state === 'leaving') {
      this.y -= 4;
      if (this.y < -2 * HALF_HEIGHT) this.state = 'gone';
    }
  }

  private fly(): void {
    const ahead = { x: this.x + this.dx, y: this.y + this.dy };
    const { x, y } = this.withinEdges(ahead);
    this.x = x;
    this.y = y;
    if (x !== ahead.x || y !== ahead.y) this.pickDirection();
  }

  private pickDirection(): void {
    const target = this.withinEdges(this.player);
    // Along the bottom it could never be shot, and right over the player there is no way towards them.
    const bottom = this.field.height - AIRCRAFT_MARGIN;
    if (this.y === bottom && target.y > bottom - POINT_BLANK) target.y = AIRCRAFT_MARGIN;
    else if (distance(this, target) < 1) target.y = bottom;
    const reach = distance(this, target);
    this.dx = (SPEED * (target.x - this.x)) / reach;
    this.dy = (SPEED * (target.y - this.y)) / reach;
  }

  private shoot(): void {
    if (--this.reload > 0 || isNear(this, this.player, POINT_BLANK)) return;
    this.reload = this.model.reload;
    this.enemyShells.fire(this, this.player, this.player.y > this.y ? THREE_SHOTS : ONE_SHOT);
  }

  private withinEdges({ x, y }: Point): Point {
    return {
      x: clamp(x, AIRCRAFT_MARGIN, this.field.width - AIRCRAFT_MARGIN),
      y: clamp(y, AIRCRAFT_MARGIN, this.field.height - AIRCRAFT_MARGIN),
    };
  }
}
