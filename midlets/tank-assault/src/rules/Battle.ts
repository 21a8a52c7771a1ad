import type { Level } from '../data/types.ts';
import { Aircraft } from './Aircraft.ts';
import { Boss } from './Boss.ts';
import { Cannon } from './Cannon.ts';
import { EnemyShells } from './EnemyShells.ts';
import { EnemyWaves } from './EnemyWaves.ts';
import { type Field, isNear, type Point } from './geometry.ts';
import { Land } from './Land.ts';
import { type Controls, Player } from './Player.ts';
import { Pool } from './Pool.ts';

/** What carries over from one level to the next. */
export interface PlayerStats {
  score: number;
  /** The number of lives, not counting the current one. */
  spareTanks: number;
  /** What the last medal was worth. Missing one, or losing a tank, resets it. */
  medalPoints: number;
}

export type BattleEvent =
  | 'fired'
  | 'hit'
  | 'enemyDestroyed'
  | 'playerDestroyed'
  | 'medalTaken'
  | 'aircraftDestroyed'
  | 'bossArrived'
  | 'bossDestroyed';

/** Receives the events that need a sound or a visual effect. The point is only valid during the call. */
export type BattleListener = (event: BattleEvent, at: Point) => void;

const SHELL_REACH = 12;
const RAM_REACH = 18;
const MEDAL_REACH = 20;
const MEDAL_STEP = 100;
const MEDAL_MOST = 900;
const AIRCRAFT_POINTS = 2000;
/** Frames from the boss's destruction to the end of the level. */
export const CELEBRATION_FRAMES = 100;

/** One level, played a frame at a time. It draws nothing, and the same controls always give the same battle. */
export class Battle {
  outcome: 'won' | 'lost' | null = null;
  frame = 0;
  /** Whether the ground moved in this frame. It waits for a tank that is stopped at the bottom of the field. */
  isScrolling = true;
  readonly land: Land;
  readonly player: Player;
  readonly cannon: Cannon;
  readonly enemyShells: EnemyShells;
  readonly enemyWaves: EnemyWaves;
  readonly aircraft: Aircraft;
  readonly boss: Boss;
  readonly medals = new Pool<Point>(4, () => ({ x: 0, y: 0 }));

  constructor(
    readonly level: Level,
    readonly field: Field,
    readonly stats: PlayerStats,
    private readonly onEvent: BattleListener,
  ) {
    this.land = new Land(level.land, field);
    this.land.top = level.length;
    this.player = new Player(level.tank, field, this.land);
    this.cannon = new Cannon(level.tank.range, (shell) => this.strike(shell));
    this.enemyShells = new EnemyShells(field);
    this.enemyWaves = new EnemyWaves(level, field, this.land, this.player, this.enemyShells);
    this.aircraft = new Aircraft(level.aircraft, field, this.player, this.enemyShells);
    this.boss = new Boss(level.boss, field, this.player, this.enemyShells);
  }

  /** How far the ground has yet to scroll. */
  get remaining(): number {
    return this.land.top;
  }

  step(controls: Controls): void {
    const { player, boss } = this;
    this.frame++;
    player.step(controls);
    this.isScrolling = this.remaining > 0 && player.makeWayForScroll();
    if (this.isScrolling) this.scroll();
    this.enemyWaves.step();
    this.aircraft.step(this.remaining);
    boss.step();
    this.cannon.step();
    if (controls.fire && player.state === 'driving' && this.cannon.fire(player)) this.onEvent('fired', player);
    if (this.enemyShells.step(player.state === 'exploding' ? null : player)) this.hurtPlayer();
    if (player.state !== 'exploding') this.collide();
    this.moveMedals();

    if (player.isBurntOut) this.replaceTank();
    if (boss.state === 'wrecked' && boss.age >= CELEBRATION_FRAMES) this.outcome ??= 'won';
  }

  private scroll(): void {
    this.land.top--;
    this.enemyWaves.scroll(this.level.length - this.remaining);
    if (this.remaining > 0) return;
    // No other enemies are active during the boss fight.
    while (this.enemyWaves.enemies.count > 0) this.destroyEnemy(0);
    this.boss.state = 'arriving';
    this.onEvent('bossArrived', this.boss);
  }

  private strike(shell: Point): boolean {
    const { aircraft, boss, enemyWaves } = this;
    const index = enemyWaves.indexNear(shell, SHELL_REACH);
    if (aircraft.covers(shell)) {
      aircraft.isHit = true;
      if (--aircraft.armor === 0) this.destroyAircraft();
    } else if (boss.covers(shell)) {
      boss.isHit = true;
      if (--boss.armor === 0) this.destroyBoss();
    } else if (index < 0) {
      return false;
    } else if (--enemyWaves.enemies.items[index].armor === 0) {
      this.destroyEnemy(index);
    }
    this.onEvent('hit', shell);
    return true;
  }

  private collide(): void {
    const { enemyWaves, player } = this;
    let hasCrashed = this.boss.covers(player, 6);
    for (
      let index = enemyWaves.indexNear(player, RAM_REACH);
      index >= 0;
      index = enemyWaves.indexNear(player, RAM_REACH)
    ) {
      this.destroyEnemy(index);
      hasCrashed = true;
    }
    if (hasCrashed) this.hurtPlayer();
  }

  private hurtPlayer(): void {
    if (!this.player.canBeHurt) return;
    this.player.explode();
    this.stats.medalPoints = 0;
    this.onEvent('playerDestroyed', this.player);
  }

  private replaceTank(): void {
    if (this.stats.spareTanks === 0) {
      this.outcome = 'lost';
      return;
    }
    this.stats.spareTanks--;
    this.player.enter();
  }

  private destroyEnemy(index: number): void {
    const enemy = this.enemyWaves.enemies.items[index];
    this.stats.score += enemy.kind.points;
    this.onEvent('enemyDestroyed', enemy);
    const medal = this.enemyWaves.destroy(index) ? this.medals.take() : null;
    if (!medal) return;
    medal.x = enemy.x;
    medal.y = enemy.y;
  }

  private destroyAircraft(): void {
    this.aircraft.state = 'gone';
    this.stats.score += AIRCRAFT_POINTS;
    this.stats.spareTanks++;
    this.onEvent('aircraftDestroyed', this.aircraft);
  }

  private destroyBoss(): void {
    this.boss.wreck();
    this.enemyShells.clear();
    this.stats.score += this.level.boss.points;
    this.onEvent('bossDestroyed', this.boss);
  }

  private moveMedals(): void {
    const { medals, stats, player } = this;
    for (let n = medals.count - 1; n >= 0; n--) {
      const medal = medals.items[n];
      medal.y += 1.5;
      if (player.state === 'driving' && isNear(medal, player, MEDAL_REACH)) {
        stats.medalPoints = Math.min(stats.medalPoints + MEDAL_STEP, MEDAL_MOST);
        stats.score += stats.medalPoints;
        this.onEvent('medalTaken', medal);
        medals.release(n);
      } else if (medal.y > this.field.height + MEDAL_REACH) {
        stats.medalPoints = 0;
        medals.release(n);
      }
    }
  }
}
