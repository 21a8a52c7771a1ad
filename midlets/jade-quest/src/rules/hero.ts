import { type Facing, facingOf } from './actor.ts';
import { type Skill, TICK_MS } from './data.ts';
import { type Arena, type Blow, Fighter, rollDamage } from './fighter.ts';
import { Missile } from './missile.ts';
import type { Point } from './progress.ts';
import { distance, NO_CELL } from './terrain.ts';

/** What the player asks for in one step. `dx` and `dy` are -1, 0 or 1, along the screen's axes. */
export interface Intent {
  dx: number;
  dy: number;
  /** A key that has just been pressed. `act` talks if there is someone to talk to, and otherwise attacks. */
  order?: 'act' | 'drink' | Skill;
  keepsAttacking?: boolean;
}

interface HeroWorld extends Arena {
  readonly missiles: Missile[];
  nearestMonster(range: number): Fighter | undefined;
  talk(): boolean;
  bump(cell: number): void;
}

/** How long the hero is invulnerable after a hit, and after entering an area. */
const INVULNERABLE_MS = 900;
/** Standing still, the hero turns to a monster this near before striking. */
const AIM_RANGE = { attack: 46, whirl: 0, wave: 130 };
const WAVE = { speed: 9, lastsMs: 750, leavesAtMs: 150 };
const QI_EVERY_MS = 1000;
const AHEAD: Record<Facing, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -0.7 },
  down: { x: 0, y: 0.7 },
};

export class Hero extends Fighter {
  invulnerableMs = INVULNERABLE_MS;
  /** An order that is given in mid-swing waits for the swing to end. */
  private order: Intent['order'];
  private aim: Point = AHEAD.right;
  private readonly struck: Fighter[] = [];

  update(intent: Intent, world: HeroWorld): void {
    this.animate();
    this.slide(world);
    if (!this.isAlive) return;
    this.invulnerableMs -= TICK_MS;
    if (world.progress.state.playedMs % QI_EVERY_MS === 0) world.progress.restore(0, 1);
    if (intent.order === 'drink') this.drink(world);
    else this.order = intent.order ?? this.order;

    if (this.action === 'idle' || this.action === 'walk' || this.isFinished) this.followIntent(intent, world);
    else if (this.isStriking) this.strike(world);
    else if (this.action === 'wave' && this.age === WAVE.leavesAtMs) this.throwWave(world);
  }

  takeHit(blow: Blow, world: Arena): boolean {
    if (!this.isAlive || this.invulnerableMs > 0 || this.action === 'whirl') return false;
    const { progress } = world;
    const { damage } = rollDamage(blow.attack, progress.stats.defence, world, false);
    progress.restore(-damage, 0);
    world.cues.push({ kind: 'number', at: this, value: damage, style: 'wound' }, { kind: 'sound', name: 'hurt' });
    this.invulnerableMs = INVULNERABLE_MS;
    this.knockBack(blow);
    this.start(progress.state.health > 0 ? 'hurt' : 'death');
    return true;
  }

  private followIntent(intent: Intent, world: HeroWorld): void {
    const { order } = this;
    const { progress } = world;
    this.order = undefined;
    if (order === 'act' && world.talk()) {
      this.keep('idle');
    } else if ((order === 'whirl' || order === 'wave') && this.canUse(order, world)) {
      progress.restore(0, -progress.data.hero.skills[order].qi);
      this.swing(order, intent, world);
    } else if (order === 'act' || intent.keepsAttacking) {
      this.swing('attack', intent, world);
    } else {
      this.walk(intent, world);
    }
  }

  canUse(skill: Skill, { progress }: Arena): boolean {
    return progress.has(skill) && progress.state.qi >= progress.data.hero.skills[skill].qi;
  }

  private walk({ dx, dy }: Intent, world: HeroWorld): void {
    if (dx === 0 && dy === 0) {
      this.keep('idle');
      world.bump(NO_CELL);
      return;
    }
    const { speed } = world.progress.data.hero;
    this.keep('walk', facingOf(dx, dy));
    // A diagonal runs along the tiles' edges: two across for one down.
    const across = dx * speed * (dy === 0 ? 1 : 0.875);
    const down = dy * speed * (dx === 0 ? 0.75 : 0.4375);
    world.bump(world.area.terrain.move(this, across, down));
  }

  private swing(action: 'attack' | Skill, { dx, dy }: Intent, world: HeroWorld): void {
    const isSteered = dx !== 0 || dy !== 0;
    const target = isSteered ? undefined : world.nearestMonster(AIM_RANGE[action]);
    if (target) {
      const length = distance(this, target) || 1;
      this.aim = { x: (target.x - this.x) / length, y: (target.y - this.y) / length };
      this.facing = facingOf(this.aim.x, this.aim.y);
    } else {
      if (isSteered) this.facing = facingOf(dx, dy);
      this.aim = dx !== 0 && dy !== 0 ? { x: dx * 0.82, y: dy * 0.41 } : AHEAD[this.facing];
    }
    this.struck.length = 0;
    this.start(action);
    world.cues.push({ kind: 'sound', name: action === 'attack' ? 'swing' : 'skill' });
    if (action === 'whirl') world.cues.push({ kind: 'effect', name: 'whirl', at: this });
  }

  private strike(world: HeroWorld): void {
    const { progress } = world;
    const isSkill = this.action === 'whirl';
    const attack = progress.stats.attack * (isSkill ? progress.data.hero.skills.whirl.power : 1);
    for (const monster of world.awake) {
      if (this.struck.includes(monster) || !this.reaches(monster)) continue;
      this.struck.push(monster);
      const hasHurt = monster.takeHit({ from: this, attack, force: isSkill ? 12 : 5, isSkill }, world);
      if (hasHurt && !isSkill) progress.restore(0, 1);
    }
  }

  private throwWave({ progress, missiles, library }: HeroWorld): void {
    const attack = progress.stats.attack * progress.data.hero.skills.wave.power;
    const velocity = { x: this.aim.x * WAVE.speed, y: this.aim.y * WAVE.speed };
    const flight = { isFromHero: true, isSkill: true, attack, force: 6, velocity, lastsMs: WAVE.lastsMs };
    missiles.push(new Missile(library.sheet('effects'), this, 'wave', flight));
  }

  /** Drinks the strongest healing potion that would not be wasted, or else the weakest. */
  private drink({ progress, cues }: HeroWorld): void {
    const { state, stats, data } = progress;
    const before = state.health;
    const healing = (item: string): number => (data.items[item].kind === 'potion' && data.items[item].health) || 0;
    const potions = progress.bag.filter(healing).sort((a, b) => healing(a) - healing(b));
    const potion = potions.findLast((item) => before + healing(item) <= stats.health) ?? potions[0];
    if (!potion || !progress.use(potion)) return;
    cues.push({ kind: 'number', at: this, value: state.health - before, style: 'healing' });
    cues.push({ kind: 'effect', name: 'glitter', at: this }, { kind: 'sound', name: 'coin' });
  }
}
