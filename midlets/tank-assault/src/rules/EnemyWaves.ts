import { Random } from 'jamjar/midp';
import type { EnemyKind, Level, Wave } from '../data/types.ts';
import type { EnemyShells } from './EnemyShells.ts';
import { clamp, type Field, HEADING, HEADING_X, HEADING_Y, headingTo, isNear, type Point } from './geometry.ts';
import type { Land } from './Land.ts';
import { Pool } from './Pool.ts';

/** The side of the square that each enemy keeps to itself. */
export const ENEMY_SIZE = 24;
/** A hunter steers by where the player was up to this many frames ago. */
export const HUNTER_LAG = 12;

const HUNT_FRAMES = 150;
const DETOUR_FRAMES = 16;
const FRAMES_PER_TURN = 3;
/** An enemy holds its fire until it is this far above the player, and no farther than this. */
const POINT_BLANK = 44;
const SIGHT = 260;
const PATROL_HEADINGS = [HEADING.down, HEADING.down, HEADING.downLeft, HEADING.downRight, HEADING.left, HEADING.right];

export interface Enemy extends Point {
  kind: EnemyKind;
  /** Its place in the level's list of waves. */
  wave: number;
  armor: number;
  age: number;
  heading: number;
  /** Its target heading, and the age at which it will choose another. */
  course: number;
  decidesAt: number;
  reload: number;
}

/** The waves of a level, and those of their vehicles that are on the field. */
export class EnemyWaves {
  readonly enemies: Pool<Enemy>;
  /** How many of each wave have been destroyed. */
  private readonly losses: number[];
  private nextWave = 0;
  /** The seed is fixed, so that a level can be learnt. */
  private readonly random = new Random(1);
  private readonly probe: Point = { x: 0, y: 0 };

  constructor(
    private readonly level: Level,
    private readonly field: Field,
    private readonly land: Land,
    private readonly player: Point,
    private readonly enemyShells: EnemyShells,
  ) {
    const [kind] = level.enemies;
    const blank = { x: 0, y: 0, kind, wave: 0, armor: 0, age: 0, heading: 0, course: 0, decidesAt: 0, reload: 0 };
    // Room for all the waves that can be on the way down the field at once.
    this.enemies = new Pool(3 * Math.ceil(field.height / 90 + 1), () => ({ ...blank }));
    this.losses = level.waves.map(() => 0);
  }

  /** The ground has scrolled a pixel, to `travelled`. */
  scroll(travelled: number): void {
    const { enemies } = this;
    for (let n = enemies.count - 1; n >= 0; n--) {
      if (++enemies.items[n].y > this.field.height + ENEMY_SIZE) enemies.release(n);
    }
    const wave: Wave | undefined = this.level.waves[this.nextWave];
    if (wave && wave[0] <= travelled && enemies.room >= 3) this.deploy(wave);
  }

  step(): void {
    const { enemies } = this;
    for (let n = 0; n < enemies.count; n++) this.command(enemies.items[n]);
  }

  /** The index of an enemy within reach of a point, or -1. */
  indexNear(point: Point, reach: number, except?: Enemy): number {
    const { items, count } = this.enemies;
    for (let n = 0; n < count; n++) if (items[n] !== except && isNear(items[n], point, reach)) return n;
    return -1;
  }

  /** Takes a destroyed enemy off the field, and tells whether its whole wave has now been destroyed. */
  destroy(index: number): boolean {
    const { wave } = this.enemies.items[index];
    this.enemies.release(index);
    return ++this.losses[wave] === 3;
  }

  private deploy([, formation, ...kinds]: Wave): void {
    for (const [n, [lane, lag]] of formation.entries()) {
      const enemy = this.enemies.take();
      if (!enemy) break;
      enemy.kind = kinds[n];
      enemy.wave = this.nextWave;
      enemy.armor = enemy.kind.armor;
      for (enemy.y = -ENEMY_SIZE / 2 - lag; ; enemy.y -= ENEMY_SIZE) {
        enemy.x = this.land.nearestX(Math.round(lane * this.field.width), enemy.y);
        if (this.indexNear(enemy, ENEMY_SIZE, enemy) < 0) break;
      }
      enemy.heading = enemy.course = HEADING.down;
      enemy.age = enemy.decidesAt = 0;
      enemy.reload = 6 + this.random.nextInt(24);
    }
    this.nextWave++;
  }

  private command(enemy: Enemy): void {
    const { drive, gun } = enemy.kind;
    if (enemy.y < 0) {
      this.advance(enemy);
      return;
    }
    if (++enemy.age >= enemy.decidesAt) this.decide(enemy);

    const lead = this.player.y - enemy.y;
    const isReady = gun !== undefined && --enemy.reload <= 0 && lead > POINT_BLANK && lead < SIGHT;
    const isAiming = drive === 'stands' || (drive === 'patrols' && isReady);
    const wanted = isAiming ? headingTo(enemy, this.player) : enemy.course;
    if (enemy.heading !== wanted && enemy.age % FRAMES_PER_TURN === 0) {
      enemy.heading = (enemy.heading + (((wanted - enemy.heading) & 7) <= 4 ? 1 : 7)) & 7;
    }
    if (!isAiming) this.advance(enemy);
    if (!isReady || enemy.heading !== wanted) return;

    enemy.reload = gun.reload;
    this.probe.x = enemy.x + 12 * HEADING_X[enemy.heading];
    this.probe.y = enemy.y + 12 * HEADING_Y[enemy.heading];
    this.enemyShells.fire(this.probe, isAiming ? this.player : 8 * (enemy.heading - HEADING.down), gun);
  }

  private decide(enemy: Enemy): void {
    const { drive } = enemy.kind;
    if (drive === 'hunts') {
      const hasGivenUp = enemy.age > HUNT_FRAMES + this.field.height / 3;
      enemy.course = hasGivenUp ? HEADING.down : headingTo(enemy, this.player);
      enemy.decidesAt = enemy.age + HUNTER_LAG;
      return;
    }
    const inwards = enemy.x < this.field.width / 2 ? HEADING.downRight : HEADING.downLeft;
    if (drive === 'weaves') enemy.course = enemy.course === HEADING.down ? inwards : HEADING.down;
    else enemy.course = PATROL_HEADINGS[this.random.nextInt(PATROL_HEADINGS.length)];
    enemy.decidesAt = enemy.age + 14 + this.random.nextInt(16);
  }

  /** Drives on, unless another enemy is in the way. At a bank it turns to find the way round. */
  private advance(enemy: Enemy): void {
    const { probe, land } = this;
    const { speed } = enemy.kind;
    probe.x = clamp(enemy.x + speed * HEADING_X[enemy.heading], ENEMY_SIZE / 2, this.field.width - ENEMY_SIZE / 2);
    probe.x = land.nearestX(probe.x, enemy.y);
    probe.y = enemy.y + speed * HEADING_Y[enemy.heading];
    if (!land.holds(probe.x, probe.y)) {
      probe.y = enemy.y;
      enemy.course = land.wayRound(enemy.x) < 0 ? HEADING.left : HEADING.right;
      enemy.decidesAt = enemy.age + DETOUR_FRAMES;
    }
    if (this.indexNear(probe, ENEMY_SIZE, enemy) >= 0) return;
    enemy.x = probe.x;
    enemy.y = probe.y;
  }
}
