import { type Graphics, LayerManager, type Sprite } from 'jamjar/midp';
import type { Battle, BattleEvent } from '../rules/Battle.ts';
import { cosine, type Point, sine } from '../rules/geometry.ts';
import { EXPLOSION_FRAMES } from '../rules/Player.ts';
import { Clouds } from './Clouds.ts';
import { Effects } from './Effects.ts';
import { Ground } from './Ground.ts';
import { SpritePool } from './SpritePool.ts';
import {
  AIRCRAFT_FRAMES,
  BOSS_FRAMES,
  ENEMY_FRAME_SIZE,
  ITEM_FRAMES,
  ITEM_SIZE,
  loadGrid,
  loadStrip,
} from './sheets.ts';

const BLAST_FRAMES = 10;
/** A boss explodes for this long before only its wreck is left. */
export const BOSS_THROES = 40;

/** Shows a battle. It reads the rules' state, and never changes it. */
export class Scene {
  private readonly layers = new LayerManager();
  private readonly pools: SpritePool[] = [];
  private readonly effects: Effects[] = [];
  private readonly clouds: Clouds;
  private readonly enemyShells: SpritePool;
  private readonly sparks: Effects;
  private readonly blasts: Effects;
  private readonly aircraft: SpritePool;
  private readonly explosions: Effects;
  private readonly playerBlast: SpritePool;
  private readonly items: SpritePool;
  private readonly shield: SpritePool;
  private readonly tank: SpritePool;
  private readonly boss: SpritePool;
  private readonly enemies: SpritePool;
  private readonly aircraftShadow: SpritePool;
  private readonly scorches: Effects;
  private readonly ground: Ground;
  private shaking = 0;

  constructor(
    readonly battle: Battle,
    private readonly levelNumber: number,
  ) {
    const { layers } = this;
    const folder = `/levels/${levelNumber}`;
    const item = loadGrid('/items.png', ITEM_SIZE);
    const blast = loadStrip('/blast.png', BLAST_FRAMES);
    const aircraft = loadStrip('/aircraft.png', 4);

    // From the front to the back.
    this.clouds = new Clouds(layers, battle.field);
    this.enemyShells = this.spritePoolOf(item, battle.enemyShells.shells.items.length);
    this.sparks = this.effectsOf(item, ITEM_FRAMES.spark, 3, 1, 4);
    this.blasts = this.effectsOf(blast, 0, BLAST_FRAMES, 2, 4);
    this.aircraft = this.spritePoolOf(aircraft);
    this.explosions = this.effectsOf(loadStrip('/explosion.png', 8), 0, 8, 2, 12);
    this.playerBlast = this.spritePoolOf(blast);
    this.items = this.spritePoolOf(item, battle.cannon.shells.items.length + battle.medals.items.length);
    this.shield = this.spritePoolOf(loadStrip('/shield.png', 3));
    this.tank = this.spritePoolOf(loadStrip(`${folder}/tank.png`, 6));
    this.boss = this.spritePoolOf(loadStrip(`${folder}/boss.png`, 4));
    this.enemies = this.spritePoolOf(
      loadGrid(`${folder}/enemies.png`, ENEMY_FRAME_SIZE),
      battle.enemyWaves.enemies.items.length,
    );
    this.aircraftShadow = this.spritePoolOf(aircraft);
    this.scorches = this.effectsOf(item, ITEM_FRAMES.scorch, 1, battle.field.height + ITEM_SIZE, 6);
    this.ground = new Ground(layers, folder, battle.field);
  }

  onEvent(event: BattleEvent, { x, y }: Point): void {
    if (event === 'fired') this.sparks.add(x, y - 17);
    if (event === 'hit') this.sparks.add(x, y);
    if (event === 'playerDestroyed' || event === 'aircraftDestroyed') this.shaking = 8;
    if (event === 'bossDestroyed') this.shaking = BOSS_THROES + 8;
    if (event === 'aircraftDestroyed') for (const dx of [-22, 22, 0]) this.blasts.add(x + dx, y + (dx ? 3 : -4));
    if (event === 'enemyDestroyed') {
      this.explosions.add(x, y);
      this.scorches.add(x, y);
    }
  }

  /** Moves every sprite to where the battle now has it. Call it once a frame. */
  step(): void {
    const { remaining, isScrolling, frame, field } = this.battle;
    const scroll = isScrolling ? 1 : 0;
    this.ground.step(remaining, frame);
    this.clouds.step(scroll);
    this.showPlayer();
    this.showEnemies();
    this.showAircraftAndBoss();
    this.showShellsAndMedals();
    for (const pool of this.pools) pool.hideRest();
    for (const effects of this.effects) effects.step(scroll);
    if (this.shaking > 0) this.shaking--;
    this.layers.setViewWindow(this.shaking === 0 ? 0 : frame & 1 ? 2 : -2, 0, field.width, field.height);
  }

  paint(g: Graphics, top: number): void {
    this.layers.paint(g, 0, top);
  }

  private showPlayer(): void {
    const { player, frame, isScrolling } = this.battle;
    const { x, y, lean } = player;
    if (player.state === 'exploding') {
      if (!player.isBurntOut) this.playerBlast.show(x, y, ((player.age * BLAST_FRAMES) / EXPLOSION_FRAMES) | 0);
      return;
    }
    const isRolling = isScrolling || lean !== 0 || player.state === 'entering';
    this.tank.show(x, y, 2 * (lean + 1) + (isRolling ? (frame >> 1) & 1 : 0));
    // It flickers as it runs out.
    if (player.shield > 16 || player.shield & 1) this.shield.show(x, y, frame % 3);
  }

  private showEnemies(): void {
    const { enemyWaves, level, frame } = this.battle;
    for (let n = 0; n < enemyWaves.enemies.count; n++) {
      const { x, y, kind, heading } = enemyWaves.enemies.items[n];
      this.enemies.show(x, y, 16 * level.enemies.indexOf(kind) + 2 * heading + ((frame >> 1) & 1));
    }
  }

  private showAircraftAndBoss(): void {
    const { aircraft, boss, frame } = this.battle;
    if (aircraft.isPresent) {
      this.aircraft.show(aircraft.x, aircraft.y, aircraft.isHit ? AIRCRAFT_FRAMES.hit : frame & 1);
      this.aircraftShadow.show(aircraft.x + 16, aircraft.y + 24, AIRCRAFT_FRAMES.shadow);
    }
    const { x, y, age } = boss;
    if (boss.isPresent) {
      this.boss.show(x, y, boss.isHit ? BOSS_FRAMES.hit : (age >> 2) & 1);
      const isBurning = boss.armor < boss.model.armor / 3;
      if (isBurning && age % 12 === 0) this.explosions.add(x + 22 * sine(7 * age), y + 14 * cosine(11 * age));
    } else if (boss.state === 'wrecked') {
      this.boss.show(x, y, age >= BOSS_THROES ? BOSS_FRAMES.wreck : age & 2 ? BOSS_FRAMES.hit : 0);
      if (age < BOSS_THROES && age % 3 === 0) this.explosions.add(x + 26 * sine(9 * age), y + 22 * cosine(13 * age));
      const isEnding = age > BOSS_THROES - 12 && age <= BOSS_THROES;
      if (isEnding && age % 3 === 0) this.blasts.add(x + 18 * sine(8 * age), y + 14 * cosine(8 * age));
    }
  }

  private showShellsAndMedals(): void {
    const { cannon, enemyShells, medals, frame } = this.battle;
    showAll(this.items, cannon.shells, ITEM_FRAMES.playerShell + this.levelNumber - 1);
    showAll(this.items, medals, ITEM_FRAMES.medal + ((frame >> 1) & 3));
    showAll(this.enemyShells, enemyShells.shells, ITEM_FRAMES.enemyShell + ((frame >> 1) & 1));
  }

  private spritePoolOf(model: Sprite, size?: number): SpritePool {
    const pool = new SpritePool(this.layers, model, size);
    this.pools.push(pool);
    return pool;
  }

  private effectsOf(model: Sprite, firstFrame: number, frames: number, hold: number, most: number): Effects {
    const effects = new Effects(this.layers, model, { firstFrame, frames, hold, most });
    this.effects.push(effects);
    return effects;
  }
}

function showAll(pool: SpritePool, { items, count }: { items: readonly Point[]; count: number }, frame: number): void {
  for (let n = 0; n < count; n++) pool.show(items[n].x, items[n].y, frame);
}
