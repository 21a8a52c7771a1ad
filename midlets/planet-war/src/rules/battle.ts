import { Asteroids } from './asteroids.ts';
import { type Asteroid, type Body, type Enemy, lengthOf, Planet, Saucer } from './bodies.ts';
import type { Field } from './field.ts';
import type { Level, Spawn } from './level.ts';
import { Pool } from './pool.ts';
import { Raiders } from './raiders.ts';
import { ARRIVAL_FRAMES, BONUS, FRAMES_PER_SECOND, PLANETS, type PlanetSize, RAIDERS, SAUCER } from './tuning.ts';

/** What the player is doing with the keys. `x` and `y` are -1, 0 or 1. */
export interface Controls {
  x: number;
  y: number;
  fire: boolean;
}

/** The state that is carried from level to level. */
export interface PlayerStats {
  score: number;
  lives: number;
}

export type BattleEvent = 'arrival' | 'catch' | 'throw' | 'split' | 'dent' | 'burst' | 'shot' | 'hurt' | 'wreck';

/** Receives the events that need a sound or a visual effect. The body is only valid during the call. */
export type BattleListener = (what: BattleEvent, where: Body, points: number) => void;

/** A planet breaks into two pieces. Each goes this far sideways for each step along the line of the throw. */
const PIECE_SIDES = [2, -2];

/** One level being played. It knows nothing of screens, keys or sounds. */
export class Battle {
  readonly saucer = new Saucer();
  readonly planets = new Pool(() => new Planet());
  readonly asteroids: Asteroids;
  readonly raiders: Raiders;
  state: 'fighting' | 'won' | 'lost' = 'fighting';
  frame = 0;
  /** What winning added to the score. */
  bonus = 0;
  private nextSpawn = 0;
  /** Hits since the last throw. Each is worth that many times its points, so it pays to gather before throwing. */
  private chain = 0;

  constructor(
    readonly field: Field,
    readonly level: Level,
    readonly stats: PlayerStats,
    private readonly onEvent: BattleListener = () => {},
  ) {
    this.saucer.x = field.width / 2;
    this.saucer.y = field.height * 0.7;
    this.asteroids = new Asteroids(field, this.saucer);
    this.raiders = new Raiders(field);
  }

  /** Plays one frame. Once the level is decided, things still move but nothing more is won or lost. */
  step(controls: Controls): void {
    this.runScript();
    this.frame++;
    for (const planet of this.planets.live) {
      if (planet.arrivesIn > 0) planet.arrivesIn--;
      else this.field.move(planet);
    }
    const fired = this.raiders.move(this.saucer);
    if (this.state === 'lost') return;
    if (fired) this.onEvent('shot', fired, 0);
    this.fly(controls);
    if (this.state === 'won') return;
    this.landThrows();
    if (this.isCleared()) this.win();
    else if (this.saucer.safeFor === 0 && this.isStruck()) this.hurt();
  }

  private runScript(): void {
    const { script } = this.level;
    while (this.nextSpawn < script.length && script[this.nextSpawn].at * FRAMES_PER_SECOND <= this.frame) {
      this.spawn(script[this.nextSpawn++]);
    }
  }

  private spawn(spawn: Spawn): void {
    const x = (spawn.from[0] * this.field.width) / 100;
    const y = (spawn.from[1] * this.field.height) / 100;
    if (spawn.kind === 'asteroid') {
      this.asteroids.add(x, y, ...spawn.heading);
      return;
    }
    const enemy =
      spawn.kind === 'planet'
        ? this.addPlanet(spawn.size, spawn.world, x, y, ...spawn.heading)
        : this.raiders.add(spawn.model, x, y, ...spawn.heading);
    enemy.arrivesIn = ARRIVAL_FRAMES;
    this.onEvent('arrival', enemy, 0);
  }

  private addPlanet(size: PlanetSize, world: string, x: number, y: number, alongX: number, alongY: number): Planet {
    const planet = this.planets.take();
    planet.size = size;
    planet.world = world;
    planet.radius = PLANETS[size].radius;
    planet.arrivesIn = 0;
    planet.launch(x, y, alongX, alongY, PLANETS[size].speed * this.level.pace);
    return planet;
  }

  private fly({ x, y, fire }: Controls): void {
    const { saucer } = this;
    const speed = SAUCER.speed / (lengthOf(x, y) || 1);
    saucer.vx += (x * speed - saucer.vx) * SAUCER.grip;
    saucer.vy += (y * speed - saucer.vy) * SAUCER.grip;
    this.field.move(saucer);
    if (saucer.safeFor > 0) saucer.safeFor--;
    if (fire && this.asteroids.throwAll()) {
      this.chain = 0;
      this.onEvent('throw', saucer, 0);
    }
    const caught = this.asteroids.move();
    if (caught) this.onEvent('catch', caught, 0);
  }

  private landThrows(): void {
    const { live } = this.asteroids;
    for (let i = live.length - 1; i >= 0; i--) {
      const asteroid = live[i];
      if (asteroid.state !== 'thrown') continue;
      const planet = this.firstTouching(this.planets.live, asteroid);
      const raider = planet < 0 ? this.firstTouching(this.raiders.live, asteroid) : -1;
      if (planet >= 0) this.breakPlanet(planet, asteroid);
      else if (raider >= 0) this.damageRaider(raider);
      else continue;
      this.asteroids.release(i);
    }
  }

  /** An index into `enemies`, or -1. */
  private firstTouching(enemies: readonly Enemy[], body: Body): number {
    for (let i = 0; i < enemies.length; i++) {
      if (enemies[i].arrivesIn === 0 && this.field.touching(enemies[i], body)) return i;
    }
    return -1;
  }

  /** The pieces fly off to either side of the throw and a little onwards, so never straight back at the thrower. */
  private breakPlanet(index: number, { vx, vy }: Asteroid): void {
    const planet = this.planets.live[index];
    const { x, y, radius, size, world } = planet;
    const { next, points } = PLANETS[size];
    this.score(next ? 'split' : 'burst', planet, points);
    this.planets.release(index);
    for (const side of PIECE_SIDES) {
      const alongX = vx - vy * side;
      const alongY = vy + vx * side;
      const piece = next ? this.addPlanet(next, world, x, y, alongX, alongY) : this.asteroids.add(x, y, alongX, alongY);
      // As far apart as they can be within the old planet, where the saucer cannot have been.
      piece.skip(radius - piece.radius);
    }
  }

  private damageRaider(index: number): void {
    const raider = this.raiders.live[index];
    raider.armour--;
    this.score(raider.armour > 0 ? 'dent' : 'burst', raider, RAIDERS[raider.model].points);
    if (raider.armour === 0) this.raiders.release(index);
  }

  private score(what: BattleEvent, enemy: Enemy, points: number): void {
    const earned = points * ++this.chain;
    this.stats.score += earned;
    this.onEvent(what, enemy, earned);
  }

  /** Whether anything harmful touches the saucer. A shot that does is spent. */
  private isStruck(): boolean {
    const { saucer, field, raiders } = this;
    const shots = raiders.shots.live;
    for (let i = 0; i < shots.length; i++) {
      if (!field.touching(shots[i], saucer)) continue;
      raiders.shots.release(i);
      return true;
    }
    return this.firstTouching(this.planets.live, saucer) >= 0 || this.firstTouching(raiders.live, saucer) >= 0;
  }

  private hurt(): void {
    this.saucer.safeFor = SAUCER.safeFrames;
    if (--this.stats.lives === 0) {
      this.state = 'lost';
      this.asteroids.releaseAll();
    }
    this.onEvent(this.state === 'lost' ? 'wreck' : 'hurt', this.saucer, 0);
  }

  private isCleared(): boolean {
    return this.nextSpawn === this.level.script.length && this.planets.live.length + this.raiders.live.length === 0;
  }

  private win(): void {
    const spareSeconds = Math.max(0, this.level.par - Math.floor(this.frame / FRAMES_PER_SECOND));
    this.bonus = this.stats.lives * BONUS.life + spareSeconds * BONUS.second;
    this.stats.score += this.bonus;
    this.raiders.shots.releaseAll();
    this.state = 'won';
  }
}
