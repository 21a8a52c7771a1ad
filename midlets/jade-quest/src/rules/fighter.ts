import { Actor } from './actor.ts';
import type { Point } from './progress.ts';
import { distance } from './terrain.ts';
import type { World } from './world.ts';

const CRITICAL_CHANCE = 0.1;
const CRITICAL_POWER = 1.6;
/** What is left of a knock after each step. */
const FRICTION = 0.6;

export interface Blow {
  from: Point;
  attack: number;
  /** The speed that it knocks its victim back at. */
  force: number;
  isSkill?: boolean;
}

/** The hero or a monster. */
export abstract class Fighter extends Actor {
  private knockX = 0;
  private knockY = 0;

  get isAlive(): boolean {
    return this.action !== 'death';
  }

  /** Returns false if the blow did nothing. */
  abstract suffer(blow: Blow, world: World): boolean;

  protected knockBack({ from, force }: Blow): void {
    const part = force / (distance(from, this) || 1);
    this.knockX = (this.x - from.x) * part;
    this.knockY = (this.y - from.y) * part;
  }

  protected slide(world: World): void {
    if (Math.abs(this.knockX) + Math.abs(this.knockY) < 0.5) return;
    world.area.terrain.move(this, this.knockX, this.knockY);
    this.knockX *= FRICTION;
    this.knockY *= FRICTION;
  }
}

/** What a blow takes off: its attack, give or take a tenth, less the defence. It is never less than 1. */
export function rollDamage(
  attack: number,
  defence: number,
  world: World,
  canBeCritical: boolean,
): { damage: number; isCritical: boolean } {
  const isCritical = canBeCritical && world.chance() < CRITICAL_CHANCE;
  const strength = attack * (0.9 + world.chance() * 0.2) * (isCritical ? CRITICAL_POWER : 1);
  return { damage: Math.max(1, Math.round(strength - defence)), isCritical };
}
