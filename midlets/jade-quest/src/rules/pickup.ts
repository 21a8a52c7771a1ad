import type { AnimationSheet } from 'jamjar/readers';
import { Actor } from './actor.ts';
import type { Fighter } from './fighter.ts';
import type { Point } from './progress.ts';
import { distance } from './terrain.ts';

/** It bounces for this long before it can be taken. */
export const BOUNCE_MS = 400;
const MAGNET = { range: 40, speed: 5 };

interface PickupWorld {
  readonly hero: Fighter;
  give(item: string, amount: number): void;
}

/** Coins or an item that a monster has dropped. Its action is the item's name, which is also its icon's. */
export class Pickup extends Actor {
  isTaken = false;

  constructor(
    icons: AnimationSheet,
    at: Point,
    item: string,
    readonly amount: number,
  ) {
    super(icons, at, item);
  }

  update(world: PickupWorld): void {
    const { hero } = world;
    const gap = distance(this, hero);
    this.animate();
    if (this.age < BOUNCE_MS || gap > MAGNET.range || !hero.isAlive) return;
    this.isTaken = gap <= MAGNET.speed;
    if (this.isTaken) {
      world.give(this.action, this.amount);
    } else {
      this.x += ((hero.x - this.x) * MAGNET.speed) / gap;
      this.y += ((hero.y - this.y) * MAGNET.speed) / gap;
    }
  }
}
