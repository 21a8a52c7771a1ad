import { Area, isWithin } from '../../../../midlets/jade-quest/src/rules/area.ts';
import { distance } from '../../../../midlets/jade-quest/src/rules/terrain.ts';
import { route } from './routes.ts';

/** The keys that walk, clockwise from the right, and where each leads. */
const HEADINGS = [
  ['6', 4, 0],
  ['9', 3.5, 1.75],
  ['8', 0, 3],
  ['7', -3.5, 1.75],
  ['4', -4, 0],
  ['1', -3.5, -1.75],
  ['2', 0, -3],
  ['3', 3.5, -1.75],
];
const ATTACKS = ['attack', 'charge', 'quake'];
const MAX_STEPS = 3000;

/**
 * A bot. It knows the maps and reads the game's trace, and all that it can do is hold keys. Each of its skills is a
 * generator that yields the keys to hold for the next 50 ms, and a driver sets `seen` in between.
 */
export class Bot {
  seen = { screen: 'logo' };
  /** Every screen that it has seen, and every action of the hero's. */
  observed = new Set();
  #area;

  constructor(library) {
    this.library = library;
  }

  get world() {
    return this.seen.world;
  }

  get hero() {
    return this.world.hero;
  }

  count = (name) => this.world.progress.counts[name] ?? 0;

  get area() {
    const { area } = this.world;
    if (this.#area?.name !== area) this.#area = new Area(area, this.library.map(area));
    this.#area.follow({ has: (name) => this.count(name) > 0 });
    return this.#area;
  }

  look(seen) {
    this.seen = seen;
    this.observed.add(seen.screen).add(seen.world?.hero.action);
  }

  *tap(key) {
    yield [key];
    yield [];
    yield [];
  }

  *until(what, isDone, step = () => [[]]) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > MAX_STEPS) throw new Error(`The bot could not ${what}: ${JSON.stringify(this.seen)}`);
      yield* step();
    }
  }

  *await(screen) {
    yield* this.until(`reach ${screen}`, () => this.seen.screen === screen);
  }

  *choose(...ids) {
    for (const id of ids) {
      const isOn = () => this.seen.list.rows[this.seen.list.cursor] === id;
      yield* this.until(`find ${id}`, isOn, () => this.tap('down'));
      yield* this.tap('5');
    }
  }

  /** Gets through whatever has stopped the game. */
  *settle() {
    const isFree = () => !['dialogue', 'loading'].includes(this.seen.screen);
    yield* this.until('read on', isFree, () => this.tap('5'));
    if (this.seen.screen === 'death') throw new Error(`The bot died: ${JSON.stringify(this.seen)}`);
  }

  *equip(...items) {
    yield* this.tap('soft1');
    yield* this.choose('bag', ...items);
    yield* this.tap('soft2');
    yield* this.tap('soft2');
  }

  *buy(...items) {
    yield* this.visit('herbalist');
    yield* this.choose('buy', ...items);
    yield* this.tap('soft2');
    yield* this.choose('leave');
  }

  /** Walks into a villager or a piece of scenery, and reads its dialogue to the end. */
  *visit(event) {
    const fixture = this.area.fixtures.find((candidate) => candidate.event === event);
    const isBeside = (point) => distance(point, fixture) < 13 + 9 * Math.sqrt(fixture.cells.length);
    yield* this.walk(`reach ${event}`, isBeside, () => isBeside(this.hero));
    const isMet = () =>
      this.seen.screen !== 'play' || !this.area.fixtures.some((other) => other.event === event && other.isThere);
    yield* this.until(`meet ${event}`, isMet, () => [[this.keyTowards(fixture)]]);
    yield* this.settle();
  }

  *travel(...areas) {
    for (const name of areas) {
      const exit = this.area.exits.find((candidate) => candidate.name === name);
      yield* this.walk(
        `go to ${name}`,
        (point) => isWithin({ ...exit, reachU: exit.reachU - 8, reachV: exit.reachV - 8 }, point),
        () => this.world.area === name,
      );
    }
  }

  /** Visits spawn points until it has enough. Monsters come back when it does, so it leaves and returns if it must. */
  *hunt(monster, isEnough, neighbour) {
    const home = this.world.area;
    for (;;) {
      const spawnPoints = this.area.spawnPoints.filter(({ name }) => name === monster);
      while (spawnPoints.length > 0 && !isEnough()) {
        const spawnPoint = spawnPoints.sort((a, b) => distance(this.hero, a) - distance(this.hero, b)).shift();
        const isThere = (point) => distance(point, spawnPoint) < 30;
        yield* this.walk(
          `hunt ${monster}`,
          isThere,
          () => isEnough() || (isThere(this.hero) && !this.nearestFoe(170, monster)),
          monster,
        );
      }
      if (isEnough()) return;
      yield* this.travel(neighbour, home);
    }
  }

  /** Walks until it is done, fighting and gathering on the way. */
  *walk(what, isGoal, isDone, quarry) {
    const step = function* () {
      const foe = this.nearestFoe(this.count('duel') ? 999 : 95) ?? (quarry && this.nearestFoe(170, quarry));
      const loot = this.nearest(this.world.pickups, 110);
      if (foe) yield* this.fight(foe);
      else if (loot) yield this.keysFor((point) => distance(point, loot) < 24, loot);
      else yield this.keysFor(isGoal);
      yield* this.settle();
    };
    yield* this.settle();
    yield* this.until(
      what,
      () => isDone() && !this.world.monsters.some(({ action }) => action === 'death'),
      () => step.call(this),
    );
  }

  nearest(things, range) {
    const gap = (thing) => distance(thing, this.hero);
    return things.filter((thing) => gap(thing) < range).sort((a, b) => gap(a) - gap(b))[0];
  }

  nearestFoe(range, kind) {
    const isFoe = ({ health, name }) =>
      health > 0 && name === (kind ?? name) && (name !== 'ox-king' || this.count('duel'));
    return this.nearest(this.world.monsters.filter(isFoe), range);
  }

  *fight(foe) {
    const { health, qi, level } = this.world.progress;
    const gap = distance(this.hero, foe);
    const isBoss = foe.name === 'ox-king';
    const dodge = this.escapeKey();
    if (health < 25 + level * 6 && this.count('salve') + this.count('elixir') > 0) yield* this.tap('0');
    else if (dodge) yield [dodge];
    else if (this.count('wave') && qi >= 16 && gap > 45 && gap < 110) yield* this.tap('pound');
    else if (gap > (isBoss ? 42 : 30))
      yield gap < 45 ? [this.keyTowards(foe)] : this.keysFor((point) => distance(point, foe) < 30, foe);
    else if (this.count('whirl') && qi >= (this.count('wave') ? 30 : 12)) yield* this.tap('star');
    else if (isBoss && foe.action === 'attack' && foe.age > 1100) yield [];
    else yield ['5'];
  }

  /** The step that leads best out of the way of what is coming, if anything is. */
  escapeKey() {
    const dangers = [
      ...this.world.missiles
        .filter(({ action }) => action === 'spike')
        .map((spike) => (point) => 30 - distance(point, spike)),
      ...this.world.monsters
        .filter(({ action, name }) => ATTACKS.includes(action) && name !== 'wisp')
        .map((monster) => dangerOf(monster)),
    ];
    const risk = (point) => dangers.reduce((sum, danger) => sum + Math.max(0, danger(point)), 0);
    if (risk(this.hero) === 0) return null;
    const risks = HEADINGS.map(([key, dx, dy]) => {
      const point = { x: this.hero.x, y: this.hero.y };
      this.area.terrain.move(point, dx * 4, dy * 4);
      return { key, risk: risk(point) };
    });
    return risks.sort((a, b) => a.risk - b.risk)[0].key;
  }

  keysFor(isGoal, fallback) {
    const way = route(this.area.terrain, this.hero, isGoal);
    const next = way?.[1] ?? fallback ?? way?.[0];
    if (!next) throw new Error(`The bot has no way to go: ${JSON.stringify(this.seen)}`);
    return [this.keyTowards(next)];
  }

  keyTowards({ x, y }) {
    const angle = Math.atan2((y - this.hero.y) * 2, x - this.hero.x);
    return HEADINGS[(Math.round((angle * 4) / Math.PI) + 8) % 8][0];
  }
}

/** How deep a point is within the ground that an attack is about to cover. */
function dangerOf({ name, action, age, aim, x, y }) {
  const [overMs, ahead, aside] = {
    'ox-king attack': [800, 72, 52],
    'ox-king charge': [1550, 150, 52],
    'ox-king quake': [800, 50, 56],
    'boar attack': [1200, 110, 30],
    'bandit attack': [550, 50, 40],
    'chief attack': [500, 80, 44],
  }[`${name} ${action}`] ?? [800, 52, 30];
  return (point) => {
    const [dx, dy] = [point.x - x, (point.y - y) * 1.4];
    const along = dx * aim.x + dy * aim.y * 1.4;
    const across = Math.abs(dx * aim.y * 1.4 - dy * aim.x);
    return age > overMs ? 0 : Math.min(aside - across, ahead - along, along + aside * 0.7);
  };
}
