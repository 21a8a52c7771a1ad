import type { TankModel } from '../data/types.ts';
import { clamp, type Field } from './geometry.ts';
import type { Land } from './Land.ts';

/** What the player asks for in one frame. `x` and `y` are -1, 0 or 1. */
export interface Controls {
  x: number;
  y: number;
  fire: boolean;
}

export const EXPLOSION_FRAMES = 20;
export const SHIELD_FRAMES = 60;

const HALF_WIDTH = 12;
const HALF_HEIGHT = 15;
const ENTRY_SPEED = 2;
const ENTRY_FRAMES = 22;

export class Player {
  x = 0;
  y = 0;
  state: 'entering' | 'driving' | 'exploding' = 'entering';
  /** Frames spent in this state. */
  age = 0;
  /** Frames of invulnerability left. They start to run out once the tank has driven in. */
  shield = 0;
  /** -1 to the left, 1 to the right. */
  lean = 0;

  constructor(
    private readonly model: TankModel,
    private readonly field: Field,
    private readonly land: Land,
  ) {
    this.enter();
  }

  get canBeHurt(): boolean {
    return this.state === 'driving' && this.shield === 0;
  }

  get isBurntOut(): boolean {
    return this.state === 'exploding' && this.age >= EXPLOSION_FRAMES;
  }

  /** Puts a new tank just below the screen. */
  enter(): void {
    this.x = this.field.width >> 1;
    this.y = this.field.height + HALF_HEIGHT;
    this.shield = SHIELD_FRAMES;
    this.become('entering');
  }

  explode(): void {
    this.become('exploding');
  }

  step({ x, y }: Controls): void {
    this.age++;
    if (this.state === 'entering') {
      this.y -= ENTRY_SPEED;
      if (this.age === ENTRY_FRAMES) this.become('driving');
    } else if (this.state === 'driving') {
      this.drive(x, y);
      if (this.shield > 0) this.shield--;
    }
  }

  /**
   * Call this before the ground scrolls by a pixel. A tank that is stopped by a bank is carried down with it.
   * Returns `false` if there is no room for that, and so the ground must wait.
   */
  makeWayForScroll(): boolean {
    if (this.state !== 'driving' || this.land.holds(this.x, this.y - 1)) return true;
    if (this.y + 1 > this.field.height - HALF_HEIGHT) return false;
    this.y++;
    return true;
  }

  private drive(x: number, y: number): void {
    const { land, field } = this;
    const speed = this.model.speed * (x !== 0 && y !== 0 ? 0.75 : 1);
    // Unless the player steers, the tank follows a bank that is in its way.
    const isStopped = !land.holds(this.x, this.y - (y < 0 ? speed : 1));
    this.lean = x === 0 && isStopped ? land.wayRound(this.x) : x;
    this.x = land.nearestX(clamp(this.x + this.lean * speed, HALF_WIDTH, field.width - HALF_WIDTH), this.y);
    const nextY = clamp(this.y + y * speed, HALF_HEIGHT, field.height - HALF_HEIGHT);
    if (land.holds(this.x, nextY)) this.y = nextY;
  }

  private become(state: Player['state']): void {
    this.state = state;
    this.age = 0;
    this.lean = 0;
  }
}
