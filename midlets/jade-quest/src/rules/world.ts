import { Random } from 'jamjar/midp';
import { removeWhere } from './actor.ts';
import { Area, isWithin, type Marker } from './area.ts';
import type { Cue, Interruption } from './cues.ts';
import { type Counts, type Library, type QuestStep, TICK_MS } from './data.ts';
import type { Arena } from './fighter.ts';
import { Hero, type Intent } from './hero.ts';
import type { Missile } from './missile.ts';
import { Monster } from './monster.ts';
import { Pickup } from './pickup.ts';
import type { Point, Progress, Saved } from './progress.ts';
import { isPresent } from './story.ts';
import { distance, NO_CELL } from './terrain.ts';

/** Monsters further from the hero than this, across or down, stand still and cost nothing. */
const AWAKE = { across: 190, down: 210 };
const TALK_RANGE = 30;
/** With a monster this near, the key that talks attacks instead. */
const DANGER_RANGE = 60;

/** The state of the area that the hero is in. */
export class World implements Arena {
  readonly area: Area;
  readonly hero: Hero;
  readonly monsters: Monster[];
  readonly awake: Monster[] = [];
  readonly missiles: Missile[] = [];
  readonly pickups: Pickup[] = [];
  /** The screen consumes these after each step. */
  readonly cues: Cue[] = [];
  interruption: Interruption | null = null;
  private readonly boss: Monster | undefined;
  private bumped = NO_CELL;
  /** A trigger goes off as the hero steps in, and not again until the hero has left it. */
  private trigger: Marker | undefined;

  constructor(
    readonly library: Library,
    readonly progress: Progress,
    private readonly random = new Random(),
  ) {
    const { area, at } = progress.state.place;
    this.area = new Area(area, library.map(area));
    this.area.follow(progress);
    this.hero = new Hero(library.sheet('hero'), this.startPosition(at), 'idle');
    this.hero.keep('idle', 'down');
    const spawnPoints = this.area.spawnPoints.filter((spawnPoint) => isPresent(spawnPoint, progress));
    this.monsters = spawnPoints.map((spawnPoint) => new Monster(spawnPoint.name, spawnPoint, library));
    this.boss = this.monsters.find(({ kind }) => kind.duel);
  }

  /** The boss, for as long as the fight lasts. */
  get activeBoss(): Monster | undefined {
    const { boss } = this;
    return boss?.kind.duel && boss.isAlive && this.hero.isAlive && this.progress.has(boss.kind.duel) ? boss : undefined;
  }

  chance(): number {
    return this.random.nextFloat();
  }

  step(intent: Intent): void {
    const { hero, awake, progress } = this;
    progress.state.playedMs += TICK_MS;
    awake.length = 0;
    for (const monster of this.monsters) {
      const isNear = Math.abs(monster.x - hero.x) < AWAKE.across && Math.abs(monster.y - hero.y) < AWAKE.down;
      if (isNear || monster.mood === 'chasing' || monster === this.activeBoss) awake.push(monster);
    }
    hero.update(intent, this);
    for (const monster of awake) {
      monster.update(this);
      if (!monster.isAlive && monster.isFinished) this.removeDead(monster);
    }
    for (const missile of this.missiles) missile.update(this);
    for (const pickup of this.pickups) pickup.update(this);
    removeWhere(this.missiles, isSpent);
    removeWhere(this.pickups, isTaken);

    if (hero.isAlive) this.interruption ??= this.steppedOn();
    else this.interruption = hero.isFinished ? { kind: 'death' } : null;
  }

  /** The game as it would be saved now. A duel is not saved: it starts again, from outside its gate. */
  snapshot(): Saved {
    const { state } = this.progress;
    const duel = this.activeBoss?.kind.duel;
    const place = { area: this.area.name, at: duel ?? { x: this.hero.x, y: this.hero.y } };
    return { ...state, place, counts: duel ? { ...state.counts, [duel]: 0 } : state.counts };
  }

  nearestMonster(range: number): Monster | undefined {
    const nearest = this.nearest(this.awake.filter(({ isAlive }) => isAlive));
    return nearest && distance(this.hero, nearest) <= range ? nearest : undefined;
  }

  /** Where to head for a quest's step: its nearest target, or the exit towards its area. */
  wayTo({ area, targets }: QuestStep): Point | undefined {
    if (area !== this.area.name) {
      const road = this.library.data.areas.map(({ name }) => name);
      const here = road.indexOf(this.area.name);
      return this.area.exits.find(({ name }) => name === road[here + Math.sign(road.indexOf(area) - here)]);
    }
    return this.nearest<Point>([
      ...this.monsters.filter(({ name, isAlive }) => isAlive && targets.includes(name)),
      ...this.area.fixtures.filter(({ event = '', isThere }) => isThere && targets.includes(event)),
    ]);
  }

  /** Starts the event of the nearest villager or object in range. Returns false if there is none. */
  talk(): boolean {
    const fixture = this.nearest(this.area.fixtures.filter(({ event, isThere }) => event && isThere));
    if (!fixture?.event || distance(this.hero, fixture) > TALK_RANGE || this.nearestMonster(DANGER_RANGE)) return false;
    this.interruption = { kind: 'event', name: fixture.event };
    return true;
  }

  /** Reports the cell that blocked the hero, or `NO_CELL`. Pushing against a cell starts its event only once. */
  bump(cell: number): void {
    if (cell === this.bumped) return;
    this.bumped = cell;
    const name = this.area.fixtures.find(({ cells, isThere }) => isThere && cells.includes(cell))?.event;
    if (name) this.interruption = { kind: 'event', name };
  }

  give(name: string, amount: number): void {
    this.progress.add(name, amount);
    const { items, hero } = this.library.data;
    if (amount > 0 && (name === 'coin' || name in items || name in hero.skills))
      this.cues.push({ kind: 'gain', item: name, amount });
  }

  /** Makes the changes of an event, to the hero and to the map. */
  apply(changes: Counts = {}): void {
    for (const [name, amount] of Object.entries(changes)) this.give(name, amount);
    this.area.follow(this.progress);
  }

  summon(name: string, beside: Point, across: number): void {
    const at = { x: beside.x, y: beside.y };
    this.area.terrain.move(at, across, 0);
    this.monsters.push(new Monster(name, at, this.library));
    this.cues.push({ kind: 'effect', name: 'puff', at });
  }

  reward({ name, kind }: Monster): void {
    this.apply({ ...kind.prize, [`slain-${name}`]: 1 });
    if (this.progress.earn(kind.experience))
      this.cues.push({ kind: 'level' }, { kind: 'effect', name: 'glitter', at: this.hero });
    if (!kind.duel) return;
    // Remove every danger, so that the hero cannot die after winning.
    this.missiles.length = 0;
    for (const other of this.monsters) if (other.isAlive) other.start('death');
  }

  private removeDead(monster: Monster): void {
    const { coins, drops = {}, event } = monster.kind;
    const drop = (item: string, amount: number): void => {
      const at = { x: monster.x, y: monster.y };
      this.area.terrain.move(at, this.chance() * 24 - 12, this.chance() * 12 - 6);
      this.pickups.push(new Pickup(this.library.sheet('icons'), at, item, amount));
    };
    drop('coin', Math.ceil(coins * (0.7 + this.chance() * 0.6)));
    for (const [item, chance] of Object.entries(drops)) if (this.chance() < chance) drop(item, 1);
    this.monsters.splice(this.monsters.indexOf(monster), 1);
    this.cues.push({ kind: 'effect', name: 'puff', at: monster });
    if (event) this.interruption = { kind: 'event', name: event };
  }

  private steppedOn(): Interruption | null {
    const isUnderfoot = (marker: Marker): boolean => isWithin(marker, this.hero) && isPresent(marker, this.progress);
    const exit = this.area.exits.find(isUnderfoot);
    if (exit) return { kind: 'exit', area: exit.name };
    const before = this.trigger;
    this.trigger = this.area.triggers.find(isUnderfoot);
    return this.trigger && this.trigger !== before ? { kind: 'event', name: this.trigger.name } : null;
  }

  /** A point from a game that was saved on an older map may no longer be open ground. */
  private startPosition(at: string | Point): Point {
    const { arrivals, terrain } = this.area;
    if (typeof at !== 'string' && terrain.canStand(at)) return at;
    return arrivals.find(({ name }) => name === at) ?? arrivals[0];
  }

  private nearest<Thing extends Point>(things: Thing[]): Thing | undefined {
    return things.sort((a, b) => distance(this.hero, a) - distance(this.hero, b))[0];
  }
}

const isSpent = (missile: Missile): boolean => missile.isSpent;
const isTaken = (pickup: Pickup): boolean => pickup.isTaken;
