import type { Animation, AnimationSheet } from 'jamjar/readers';
import { TICK_MS } from './data.ts';
import type { Point } from './progress.ts';

export type Facing = 'left' | 'right' | 'up' | 'down';

/** Anything that is animated and has a place on the ground. */
export class Actor implements Point {
  x: number;
  y: number;
  facing: Facing = 'right';
  action = '';
  frame = 0;
  /** How long the action has run, in milliseconds. */
  age = 0;
  private animation!: Animation;
  private loops = true;

  constructor(
    readonly sheet: AnimationSheet,
    { x, y }: Point,
    action: string,
    loops = true,
  ) {
    this.x = x;
    this.y = y;
    this.start(action, loops);
  }

  /** Whether an action that does not loop has played to its end. */
  get isFinished(): boolean {
    return !this.loops && this.age >= this.animation.duration;
  }

  /** How far through its cycle the action is, from 0 to 1. */
  get cycle(): number {
    return (this.age % this.animation.duration) / this.animation.duration;
  }

  /** Sprites are drawn facing right, and mirrored to face left. */
  get isMirrored(): boolean {
    return this.facing === 'left';
  }

  /** The tag for an action and this facing, such as `walk-up`, or else the one that serves for all facings. */
  animationOf(action: string): Animation {
    const { sheet, facing } = this;
    const view = facing === 'up' || facing === 'down' ? facing : 'side';
    return sheet.animations.get(`${action}-${view}`) ?? sheet.animation(action);
  }

  start(action: string, loops = false): void {
    this.animation = this.animationOf(action);
    this.action = action;
    this.loops = loops;
    this.age = 0;
    this.frame = this.animation.frames[0];
  }

  /** Continues a looping action, and restarts it only if the action or the facing has changed. */
  keep(action: string, facing = this.facing): void {
    if (action === this.action && facing === this.facing) return;
    this.facing = facing;
    this.start(action, true);
  }

  animate(): void {
    this.age += TICK_MS;
    this.frame = this.sheet.frameAt(this.animation, this.age, this.loops);
  }

  /** Whether this is one of the animation's striking frames. */
  get isStriking(): boolean {
    return this.sheet.box('hit', this.frame) !== null;
  }

  /** Whether this frame's `hit` rectangle overlaps the other's `body`. */
  reaches(other: Actor): boolean {
    const hit = this.sheet.box('hit', this.frame);
    const body = other.sheet.box('body', other.frame);
    if (!hit || !body) return false;
    const across =
      other.x +
      (other.isMirrored ? -body.x - body.width : body.x) -
      this.x -
      (this.isMirrored ? -hit.x - hit.width : hit.x);
    const down = other.y + body.y - this.y - hit.y;
    return across < hit.width && -across < body.width && down < hit.height && -down < body.height;
  }
}

/** The nearest of the four facings. A diagonal faces sideways. */
export function facingOf(dx: number, dy: number): Facing {
  if (Math.abs(dy) > Math.abs(dx)) return dy < 0 ? 'up' : 'down';
  return dx < 0 ? 'left' : 'right';
}

/** Removes items from a list in place, without allocating. */
export function removeWhere<Item>(items: Item[], isOver: (item: Item) => boolean): void {
  for (let index = items.length - 1; index >= 0; index--) if (isOver(items[index])) items.splice(index, 1);
}
