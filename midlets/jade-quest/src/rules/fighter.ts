import { Actor } from './actor.ts';
import type { Area } from './area.ts';
import type { Cue } from './cues.ts';
import type { Library, MonsterKind } from './data.ts';
import type { Point, Progress } from './progress.ts';
import { distance } from './terrain.ts';

const CRITICAL_CHANCE = 0.1;
const CRITICAL_POWER = 1.6;
/** The fraction of the knockback speed that is left after each step. */
const FRICTION = 0.6;

export interface Blow {
  from: Point;
  attack: number;
  /** The speed that it knocks its victim back at. */
  force: number;
  isSkill?: boolean;
}

/** What any fighter needs from the world. The hero and the monsters each add their own needs to it. */
export interface Arena {
  readonly library: Library;
  readonly progress: Progress;
  readonly area: Area;
  readonly hero: Fighter;
  /** The monsters that are near enough to act. */
  readonly awake: readonly Fighter[];
  readonly cues: Cue[];
  /** A random number from 0 up to 1. */
  chance(): number;
  /** Gives the hero what a monster's death earns. */
  reward(monster: { name: string; kind: MonsterKind }): void;
}

/** The hero or a monster. */
export abstract class Fighter extends Actor {
  private knockX = 0;
  private knockY = 0;

  get isAlive(): boolean {
    return this.action !== 'death';
  }

  /** Returns false if the blow did nothing. */
  abstract takeHit(blow: Blow, world: Arena): boolean;

  protected knockBack({ from, force }: Blow): void {
    const part = force / (distance(from, this) || 1);
    this.knockX = (this.x - from.x) * part;
    this.knockY = (this.y - from.y) * part;
  }

  protected slide(world: Arena): void {
    if (Math.abs(this.knockX) + Math.abs(this.knockY) < 0.5) return;
    world.area.terrain.move(this, this.knockX, this.knockY);
    this.knockX *= FRICTION;
    this.knockY *= FRICTION;
  }
}

/** A blow's damage is its attack, varied by up to 10%, minus the defence. It is never less than 1. */
export function rollDamage(
  attack: number,
  defence: number,
  world: Arena,
  canBeCritical: boolean,
): { damage: number; isCritical: boolean } {
  const isCritical = canBeCritical && world.chance() < CRITICAL_CHANCE;
  const strength = attack * (0.9 + world.chance() * 0.2) * (isCritical ? CRITICAL_POWER : 1);
  return { damage: Math.max(1, Math.round(strength - defence)), isCritical };
}
