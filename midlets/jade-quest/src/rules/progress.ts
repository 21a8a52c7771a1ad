import type { Counts, GameData, Slot, Stats } from './data.ts';

/** Where the hero is: at one of an area's arrivals, or at a point. */
export interface MapLocation {
  area: string;
  at: string | Point;
}

export interface Point {
  x: number;
  y: number;
}

/** All that a saved game holds. */
export interface Saved {
  place: MapLocation;
  level: number;
  experience: number;
  health: number;
  qi: number;
  counts: Counts;
  worn: Partial<Record<Slot, string>>;
  playedMs: number;
}

export function newGame({ hero, areas }: GameData): Saved {
  return {
    place: { area: areas[0].name, at: 'start' },
    level: 1,
    experience: 0,
    health: hero.base.health,
    qi: hero.base.qi,
    counts: { ...hero.startsWith },
    worn: { ...hero.wears },
    playedMs: 0,
  };
}

/** The state that lasts from one area to the next: the hero's level, inventory and story flags. */
export class Progress {
  /** Includes the bonuses from the level and the equipment. */
  stats: Stats;
  /** Increases whenever a count changes, so that values derived from the counts can be cached. */
  revision = 0;

  constructor(
    readonly data: GameData,
    readonly state: Saved,
  ) {
    this.stats = this.sumStats();
    this.restore(0, 0);
  }

  /** The experience needed for the next level, or `undefined` at the highest level. */
  get nextLevelAt(): number | undefined {
    return this.data.hero.levels[this.state.level - 1];
  }

  /** The items that the hero has, in the order of the item list. */
  get bag(): string[] {
    return Object.keys(this.data.items).filter((item) => this.has(item));
  }

  count(name: string): number {
    return this.state.counts[name] ?? 0;
  }

  has(name: string, least = 1): boolean {
    return this.count(name) >= least;
  }

  add(name: string, amount = 1): void {
    this.state.counts[name] = Math.max(0, this.count(name) + amount);
    this.revision++;
  }

  /** Returns whether the hero gained a level, which also restores health and qi. */
  earn(experience: number): boolean {
    const { state } = this;
    const before = state.level;
    state.experience += experience;
    for (let cost = this.nextLevelAt; cost !== undefined && state.experience >= cost; cost = this.nextLevelAt) {
      state.experience -= cost;
      state.level++;
    }
    if (state.level === before) return false;
    this.stats = this.sumStats();
    this.rest();
    return true;
  }

  /** Changes health and qi, within their limits. */
  restore(health: number, qi: number): void {
    const { state, stats } = this;
    state.health = Math.max(0, Math.min(stats.health, state.health + health));
    state.qi = Math.max(0, Math.min(stats.qi, state.qi + qi));
  }

  rest(): void {
    this.restore(this.stats.health, this.stats.qi);
  }

  isWearing(item: string): boolean {
    return Object.values(this.state.worn).includes(item);
  }

  /** Drinks a potion or puts on equipment. Returns false, and uses nothing up, if it would do no good. */
  use(name: string): boolean {
    const { state, stats } = this;
    const { kind, health = 0, qi = 0 } = this.data.items[name];
    if (!this.has(name) || kind === 'keepsake' || this.isWearing(name)) return false;
    if (kind === 'potion') {
      if (!(health > 0 && state.health < stats.health) && !(qi > 0 && state.qi < stats.qi)) return false;
      this.add(name, -1);
      this.restore(health, qi);
    } else {
      state.worn[kind] = name;
      this.stats = this.sumStats();
      this.restore(0, 0);
    }
    return true;
  }

  buy(item: string): boolean {
    const { price = 0 } = this.data.items[item];
    if (!this.has('coin', price)) return false;
    this.add('coin', -price);
    this.add(item);
    return true;
  }

  /** What the shop pays for an item: nothing for one that it does not take, or for the one that is being worn. */
  offerFor(item: string): number {
    return this.has(item, this.isWearing(item) ? 2 : 1) ? Math.floor((this.data.items[item].price ?? 0) / 2) : 0;
  }

  sell(item: string): boolean {
    const offer = this.offerFor(item);
    if (offer === 0) return false;
    this.add(item, -1);
    this.add('coin', offer);
    return true;
  }

  private sumStats(): Stats {
    const { hero, items } = this.data;
    const { level, worn } = this.state;
    const sum = (stat: keyof Stats): number =>
      Object.values(worn).reduce(
        (total, item) => total + (items[item][stat] ?? 0),
        hero.base[stat] + hero.perLevel[stat] * (level - 1),
      );
    return { health: sum('health'), qi: sum('qi'), attack: sum('attack'), defence: sum('defence') };
  }
}
