import type { Level } from '../data/types.ts';
import { Aircraft } from './Aircraft.ts';
import { Army } from './Army.ts';
import { Barrage } from './Barrage.ts';
import { Boss } from './Boss.ts';
import { Cannon } from './Cannon.ts';
import { type Field, isNear, type Point } from './geometry.ts';
import { type Controls, Player } from './Player.ts';
import { Pool } from './Pool.ts';

/** What carries over from one level to the next. */
export interface Company {
  score: number;
  /** The lives beside the one in play. */
  spareTanks: number;
  /** What the last medal was worth. Missing one, or losing a tank, starts it again. */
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

/** Hears what should be seen and heard. The point is only good during the call. */
export type Witness = (event: BattleEvent, at: Point) => void;

const SHELL_REACH = 12;
const RAM_REACH = 18;
const MEDAL_REACH = 20;
const MEDAL_STEP = 100;
const MEDAL_MOST = 900;
const AIRCRAFT_POINTS = 2000;
/** From the boss's end to the level's. */
export const CELEBRATION_FRAMES = 100;

/** One level, played a frame at a time. It draws nothing, and the same controls always give the same battle. */
export class Battle {
  outcome: 'won' | 'lost' | null = null;
  frame = 0;
  /** How far the ground has yet to scroll. */
  remaining: number;
  readonly player: Player;
  readonly cannon: Cannon;
  readonly barrage: Barrage;
  readonly army: Army;
  readonly aircraft: Aircraft;
  readonly boss: Boss;
  readonly medals = new Pool<Point>(4, () => ({ x: 0, y: 0 }));

  constructor(
    readonly level: Level,
    readonly field: Field,
    readonly company: Company,
    private readonly witness: Witness,
  ) {
    this.remaining = level.length;
    this.player = new Player(level.tank, field);
    this.cannon = new Cannon(level.tank.range, (shell) => this.strike(shell));
    this.barrage = new Barrage(field);
    this.army = new Army(level, field, this.player, this.barrage);
    this.aircraft = new Aircraft(level.aircraft, field, this.player, this.barrage);
    this.boss = new Boss(level.boss, field, this.player, this.barrage);
  }

  step(controls: Controls): void {
    const { player, boss } = this;
    this.frame++;
    player.step(controls);
    if (this.remaining > 0) this.scroll();
    this.aircraft.step(this.remaining);
    boss.step();
    this.cannon.step();
    if (controls.fire && player.state === 'driving' && this.cannon.fire(player)) this.witness('fired', player);
    if (this.barrage.step(player.state === 'exploding' ? null : player)) this.hurtPlayer();
    if (player.state !== 'exploding') this.collide();
    this.moveMedals();

    if (player.isBurntOut) this.replaceTank();
    if (boss.state === 'wrecked' && boss.age >= CELEBRATION_FRAMES) this.outcome ??= 'won';
  }

  private scroll(): void {
    this.remaining--;
    this.army.step(this.level.length - this.remaining);
    if (this.remaining > 0) return;
    // The boss has the field to itself.
    while (this.army.enemies.count > 0) this.destroyEnemy(0);
    this.boss.state = 'arriving';
    this.witness('bossArrived', this.boss);
  }

  private strike(shell: Point): boolean {
    const { aircraft, boss, army } = this;
    const index = army.indexNear(shell, SHELL_REACH);
    if (aircraft.covers(shell)) {
      aircraft.isHit = true;
      if (--aircraft.armor === 0) this.destroyAircraft();
    } else if (boss.covers(shell)) {
      boss.isHit = true;
      if (--boss.armor === 0) this.destroyBoss();
    } else if (index < 0) {
      return false;
    } else if (--army.enemies.items[index].armor === 0) {
      this.destroyEnemy(index);
    }
    this.witness('hit', shell);
    return true;
  }

  private collide(): void {
    const { army, player } = this;
    let hasCrashed = this.boss.covers(player, 6);
    for (let index = army.indexNear(player, RAM_REACH); index >= 0; index = army.indexNear(player, RAM_REACH)) {
      this.destroyEnemy(index);
      hasCrashed = true;
    }
    if (hasCrashed) this.hurtPlayer();
  }

  private hurtPlayer(): void {
    if (!this.player.canBeHurt) return;
    this.player.explode();
    this.company.medalPoints = 0;
    this.witness('playerDestroyed', this.player);
  }

  private replaceTank(): void {
    if (this.company.spareTanks === 0) {
      this.outcome = 'lost';
      return;
    }
    this.company.spareTanks--;
    this.player.enter();
  }

  private destroyEnemy(index: number): void {
    const enemy = this.army.enemies.items[index];
    this.company.score += enemy.kind.points;
    this.witness('enemyDestroyed', enemy);
    const medal = this.army.destroy(index) ? this.medals.take() : null;
    if (!medal) return;
    medal.x = enemy.x;
    medal.y = enemy.y;
  }

  private destroyAircraft(): void {
    this.aircraft.state = 'gone';
    this.company.score += AIRCRAFT_POINTS;
    this.company.spareTanks++;
    this.witness('aircraftDestroyed', this.aircraft);
  }

  private destroyBoss(): void {
    this.boss.wreck();
    this.barrage.clear();
    this.company.score += this.level.boss.points;
    this.witness('bossDestroyed', this.boss);
  }

  private moveMedals(): void {
    const { medals, company, player } = this;
    for (let n = medals.count - 1; n >= 0; n--) {
      const medal = medals.items[n];
      medal.y += 1.5;
      if (player.state === 'driving' && isNear(medal, player, MEDAL_REACH)) {
        company.medalPoints = Math.min(company.medalPoints + MEDAL_STEP, MEDAL_MOST);
        company.score += company.medalPoints;
        this.witness('medalTaken', medal);
        medals.release(n);
      } else if (medal.y > this.field.height + MEDAL_REACH) {
        company.medalPoints = 0;
        medals.release(n);
      }
    }
  }
}
