import type { BossModel } from '../data/types.ts';
import type { EnemyShells } from './EnemyShells.ts';
import { clamp, type Field, isNear, type Point, sine } from './geometry.ts';

const HALF_WIDTH = 30;
const HALF_HEIGHT = 24;
/** On a tall screen it comes this near to the player, which is within the range of every tank. */
const STAND_OFF = 135;
/** The pause between attacks, and the shorter one once half its armour is gone. */
const REST_FRAMES = 44;
const ANGRY_REST_FRAMES = 26;

export class Boss {
  state: 'waiting' | 'arriving' | 'fighting' | 'wrecked' = 'waiting';
  x: number;
  y = -70;
  armor: number;
  /** Whether it was hit in this frame. */
  isHit = false;
  /** Frames since it appeared or, once wrecked, since then. */
  age = 0;
  /** How near the top it keeps. A short screen needs the room below it. */
  private readonly homeY: number;
  private attack = 0;
  private salvo = 0;
  private wait = 10;

  constructor(
    readonly model: BossModel,
    private readonly field: Field,
    private readonly player: Point,
    private readonly enemyShells: EnemyShells,
  ) {
    this.x = field.width >> 1;
    this.homeY = clamp(Math.round(field.height / 4.5), 36, 58);
    this.armor = model.armor;
  }

  get isPresent(): boolean {
    return this.state === 'arriving' || this.state === 'fighting';
  }

  covers(point: Point, margin = 0): boolean {
    return this.isPresent && isNear(this, point, HALF_WIDTH + margin, HALF_HEIGHT + margin);
  }

  wreck(): void {
    this.state = 'wrecked';
    this.age = 0;
  }

  step(): void {
    this.isHit = false;
    if (this.state !== 'waiting') this.age++;
    if (this.state === 'arriving') {
      this.y += 1.5;
      if (this.y >= this.homeY) this.state = 'fighting';
    } else if (this.state === 'fighting') {
      this.move();
      if (--this.wait <= 0) this.shoot();
    }
  }

  private move(): void {
    const { speed, sway, lunge } = this.model;
    const { player, field } = this;
    const isResting = this.salvo === 0 && this.wait > 14;
    const x = clamp(player.x + sway * sine(this.age >> 1), HALF_WIDTH, field.width - HALF_WIDTH);
    const y = clamp(player.y - STAND_OFF, this.homeY, field.height) + (isResting ? lunge : 0);
    this.x += clamp(x - this.x, -speed, speed);
    this.y += clamp(y - this.y, -1.5 * speed, speed);
  }

  private shoot(): void {
    const { attacks, armor } = this.model;
    const attack = attacks[this.attack];
    const { salvos, muzzle } = attack;
    const aim = typeof salvos === 'number' ? this.player : salvos[this.salvo];
    const y = this.y + muzzle[1];
    this.enemyShells.fire({ x: this.x + muzzle[0], y }, aim, attack);
    if (muzzle[0] !== 0) this.enemyShells.fire({ x: this.x - muzzle[0], y }, aim, attack);

    this.wait = attack.interval;
    if (++this.salvo < (typeof salvos === 'number' ? salvos : salvos.length)) return;
    this.salvo = 0;
    this.attack = (this.attack + 1) % attacks.length;
    this.wait = this.armor < armor / 2 ? ANGRY_REST_FRAMES : REST_FRAMES;
  }
}
