import { type Facing, facingOf } from './actor.ts';
import { type Library, type MonsterKind, type Move, TICK_MS } from './data.ts';
import { type Arena, type Blow, Fighter, rollDamage } from './fighter.ts';
import { GAITS } from './gaits.ts';
import { Missile } from './missile.ts';
import type { Point } from './progress.ts';
import { distance } from './terrain.ts';

interface MonsterWorld extends Arena {
  readonly missiles: Missile[];
  summon(name: string, beside: Point, across: number): void;
}

/** A monster gives chase within the first distance, and gives up beyond the second. */
const SIGHT = 84;
const LEASH = 170;
const WANDER = { reach: 40, everyMs: 2500, speed: 0.5 };
/** Monsters that are nearer than this to each other move apart. */
const MIN_SPACING = 16;
const FIREBALL = { speed: 4, lastsMs: 1800 };
const SPIKE_SPREAD = 40;

export class Monster extends Fighter {
  readonly kind: MonsterKind;
  health: number;
  /** An index of its kind's phases. */
  phase = 0;
  mood: 'wandering' | 'chasing' = 'wandering';
  /** The attack that is under way. */
  move: Move | null = null;
  /** The direction of that attack, as a unit vector. It is fixed as the attack begins, so it can be dodged. */
  readonly aim: Point = { x: 1, y: 0 };
  private readonly home: Point;
  private goal: Point;
  private movesMade = 0;
  private waitMs = 0;
  private hasStruck = false;

  constructor(
    readonly name: string,
    home: Point,
    library: Library,
  ) {
    super(library.sheet(name), home, 'idle');
    this.kind = library.data.monsters[name];
    this.health = this.kind.health;
    this.facing = 'left';
    this.home = home;
    this.goal = home;
  }

  update(world: MonsterWorld): void {
    this.animate();
    this.slide(world);
    if (!this.isAlive || this.isWaiting(world)) return;
    this.waitMs -= TICK_MS;
    if (this.action === 'idle' || this.action === 'walk' || this.isFinished) this.decide(world);
    else if (this.move && this.isStriking) this.strike(this.move, world);
  }

  takeHit(blow: Blow, world: Arena): boolean {
    if (!this.isAlive || this.isWaiting(world) || this.action === 'roar') return false;
    const { damage, isCritical } = rollDamage(blow.attack, this.kind.defence, world, true);
    this.health = Math.max(0, this.health - damage);
    this.mood = 'chasing';
    world.cues.push({ kind: 'number', at: this, value: damage, style: isCritical ? 'critical' : 'blow' });
    world.cues.push({ kind: 'effect', name: 'spark', at: this }, { kind: 'sound', name: 'hit' });
    if (this.health === 0 || this.flinchesAt(blow)) {
      if (!this.kind.duel) this.knockBack(blow);
      this.move = null;
      this.start(this.health > 0 ? 'hurt' : 'death');
    }
    if (this.health === 0) world.reward(this);
    return true;
  }

  private isWaiting({ progress }: Arena): boolean {
    return this.kind.duel !== undefined && !progress.has(this.kind.duel);
  }

  private flinchesAt({ isSkill = false }: Blow): boolean {
    const { flinches } = this.kind;
    if (flinches === 'always' || flinches === 'never') return flinches === 'always';
    return isSkill || (flinches === 'at-rest' && !this.move);
  }

  private decide(world: MonsterWorld): void {
    const { hero } = world;
    const { phases, health, duel } = this.kind;
    const { moves, speed, rest } = phases[this.phase];
    if (this.move) this.waitMs = rest * (0.75 + world.chance() / 2);
    this.move = null;

    const gap = distance(this, hero);
    const isChasing = hero.isAlive && (duel !== undefined || gap < (this.mood === 'chasing' ? LEASH : SIGHT));
    if (isChasing && this.mood === 'wandering') this.waitMs = rest / 2;
    this.mood = isChasing ? 'chasing' : 'wandering';
    const move = moves[this.movesMade % moves.length];

    if (this.health <= health * (phases[this.phase + 1]?.from ?? 0)) this.enrage(world);
    else if (!isChasing) this.wander(speed * WANDER.speed, world);
    else if (gap <= move.range && this.waitMs <= 0) this.begin(move, hero);
    else this.approach(hero, gap / move.range, speed, world);
  }

  private enrage(world: MonsterWorld): void {
    this.phase++;
    this.movesMade = 0;
    this.start('roar');
    world.cues.push({ kind: 'shake' }, { kind: 'sound', name: 'quake' });
    for (const [index, name] of (this.kind.phases[this.phase].summons ?? []).entries()) {
      world.summon(name, this, index % 2 ? 40 : -40);
    }
  }

  private wander(speed: number, world: MonsterWorld): void {
    if (this.waitMs <= 0) {
      const stray = (): number => (world.chance() * 2 - 1) * WANDER.reach;
      this.goal = { x: this.home.x + stray(), y: this.home.y + stray() / 2 };
      this.waitMs = WANDER.everyMs * (1 + world.chance());
    }
    if (distance(this, this.goal) < 4) this.keep('idle');
    else this.approach(this.goal, Number.POSITIVE_INFINITY, speed, world);
  }

  private approach(goal: Point, gap: number, speed: number, world: MonsterWorld): void {
    const { gait } = this.kind;
    this.aimAt(goal);
    this.keep(gait === 'walk' && GAITS.walk(gap, 0).ahead === 0 ? 'idle' : 'walk', this.facingAim());
    const { ahead, aside } = GAITS[gait](gap, this.cycle);
    const turn = this.movesMade % 2 ? aside : -aside;
    let dx = (this.aim.x * ahead - this.aim.y * turn * 1.4) * speed;
    let dy = (this.aim.y * ahead + (this.aim.x * turn) / 1.4) * speed;
    for (const other of this.mood === 'chasing' ? world.awake : []) {
      if (other === this || distance(this, other) >= MIN_SPACING) continue;
      dx += this.x < other.x ? -1 : 1;
      dy += this.y < other.y ? -0.5 : 0.5;
    }
    world.area.terrain.move(this, dx, dy);
  }

  private begin(move: Move, hero: Point): void {
    this.aimAt(hero);
    this.facing = this.facingAim();
    this.move = move;
    this.movesMade++;
    this.hasStruck = false;
    this.start(move.tag);
  }

  private strike({ power = 1, lunge, missile, spikes }: Move, world: MonsterWorld): void {
    const { hero, library, missiles } = world;
    const attack = this.kind.attack * power;
    const isFirstFrame = !this.hasStruck;
    this.hasStruck = true;
    if (lunge) world.area.terrain.move(this, this.aim.x * lunge, this.aim.y * lunge);
    if (!missile && this.reaches(hero)) hero.takeHit({ from: this, attack, force: 7 + (lunge ?? 0) }, world);
    if (!isFirstFrame) return;

    if (missile) {
      this.aimAt(hero);
      const velocity = { x: this.aim.x * FIREBALL.speed, y: this.aim.y * FIREBALL.speed };
      const flight = { isFromHero: false, attack, force: 5, velocity, lastsMs: FIREBALL.lastsMs };
      missiles.push(new Missile(library.sheet('effects'), this, missile, flight));
    }
    if (spikes) this.raiseSpikes(spikes, attack, world);
  }

  /** One under the hero, and the rest in a ring with gaps to stand in. */
  private raiseSpikes(count: number, attack: number, world: MonsterWorld): void {
    const { hero, library, missiles, area, cues } = world;
    const turn = world.chance();
    for (let index = 0; index < count; index++) {
      const angle = (turn + index / (count - 1)) * 2 * Math.PI;
      const reach = index === 0 ? 0 : SPIKE_SPREAD;
      const at = { x: hero.x + Math.cos(angle) * reach * 1.4, y: hero.y + Math.sin(angle) * reach };
      if (area.terrain.canStand(at))
        missiles.push(new Missile(library.sheet('spikes'), at, 'spike', { isFromHero: false, attack, force: 4 }));
    }
    cues.push({ kind: 'shake' }, { kind: 'sound', name: 'quake' });
  }

  private aimAt(goal: Point): void {
    const length = distance(this, goal);
    if (length === 0) return;
    this.aim.x = (goal.x - this.x) / length;
    this.aim.y = (goal.y - this.y) / length;
  }

  /** Beasts are drawn only from the side. */
  private facingAim(): Facing {
    return facingOf(this.aim.x, this.sheet.animations.has('idle') ? 0 : this.aim.y);
  }
}
