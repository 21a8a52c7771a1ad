import type { AnimationSheet } from 'jamjar/readers';
import { Actor } from './actor.ts';
import type { Arena, Blow, Fighter } from './fighter.ts';
import type { Point } from './progress.ts';

export interface Flight extends Omit<Blow, 'from'> {
  /** The hero's missiles pass through their targets. A monster's missile disappears when it hits the hero. */
  isFromHero: boolean;
  /** Without one it stays where it is, for as long as its animation lasts. */
  velocity?: Point;
  lastsMs?: number;
}

/** A ranged attack: a wave, a fireball or a spike. */
export class Missile extends Actor {
  isSpent = false;
  private readonly struck: Fighter[] = [];

  constructor(
    sheet: AnimationSheet,
    from: Point,
    tag: string,
    readonly flight: Flight,
  ) {
    super(sheet, from, tag, flight.velocity !== undefined);
  }

  update(world: Arena): void {
    const { isFromHero, velocity, lastsMs = Number.POSITIVE_INFINITY } = this.flight;
    this.animate();
    this.x += velocity?.x ?? 0;
    this.y += velocity?.y ?? 0;
    this.isSpent = this.isFinished || this.age >= lastsMs;
    for (const target of isFromHero ? world.awake : [world.hero]) {
      if (this.struck.includes(target) || !this.reaches(target)) continue;
      this.struck.push(target);
      const hasHurt = target.takeHit({ ...this.flight, from: this }, world);
      if (hasHurt && velocity && !isFromHero) this.isSpent = true;
    }
  }
}
