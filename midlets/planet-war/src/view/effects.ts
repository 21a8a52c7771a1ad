import type { Graphics } from 'jamjar/midp';
import type { BattleEvent } from '../rules/battle.ts';
import type { Body } from '../rules/bodies.ts';
import { Pool } from '../rules/pool.ts';
import { PLANETS } from '../rules/tuning.ts';
import type { Art } from './art.ts';
import { COLORS } from './colors.ts';

const LIFETIMES = { blast: 13, puff: 8, ring: 5, points: 16 } as const;

const FLASH_FRAMES = 5;
const FIREWORK_FRAMES = 24;

interface Effect {
  kind: keyof typeof LIFETIMES;
  x: number;
  y: number;
  /** Below zero while it waits its turn. */
  age: number;
  /** The radius that a ring starts at, or the points to show. */
  amount: number;
}

/** Explosions, shock waves and scores. They are only for show, and are placed in pixels. */
export class Effects {
  /** Frames for which the screen shakes. */
  shake = 0;
  private readonly pool = new Pool<Effect>(() => ({ kind: 'puff', x: 0, y: 0, age: 0, amount: 0 }));

  constructor(private readonly art: Art) {}

  show(what: BattleEvent, where: Body, points: number): void {
    const { scale } = this.art;
    const x = where.x * scale;
    const y = where.y * scale;
    const radius = where.radius * scale;
    if (what === 'throw' || what === 'catch') this.add('ring', x, y, 0, radius);
    else if (what === 'dent' || what === 'hurt') this.add('puff', x, y);
    else if (what === 'split' || what === 'burst')
      this.add(where.radius >= PLANETS.medium.radius ? 'blast' : 'puff', x, y);
    if (what === 'wreck' || (what === 'burst' && where.radius > PLANETS.large.radius)) this.tearApart(x, y, radius);
    else if (what === 'hurt') this.shake = 8;
    else if (what === 'split') this.shake = 3;
    if (points > 0) this.add('points', x, y - radius / 2, -2, points);
  }

  tick(): void {
    if (this.shake > 0) this.shake--;
    const { live } = this.pool;
    for (let i = live.length - 1; i >= 0; i--) if (++live[i].age >= LIFETIMES[live[i].kind]) this.pool.release(i);
  }

  /** After its flash, a big explosion goes behind the bodies, so as not to hide a piece of planet that is coming. */
  drawBehind(g: Graphics): void {
    for (const effect of this.pool.live)
      if (effect.kind === 'blast' && effect.age >= FLASH_FRAMES) this.drawBlast(g, effect);
  }

  drawInFront(g: Graphics): void {
    const { sprites, scale } = this.art;
    for (const effect of this.pool.live) {
      const { kind, x, y, age, amount } = effect;
      if (age < 0) continue;
      if (kind === 'ring') drawRing(g, x, y, amount * (1 + age * 0.35), age < 2 ? COLORS.mint : COLORS.edge);
      else if (kind === 'puff') sprites.puff.draw(g, age, x, y);
      else if (kind === 'blast' && age < FLASH_FRAMES) this.drawBlast(g, effect);
    }
    for (const { kind, x, y, age, amount } of this.pool.live) {
      if (kind === 'points' && age >= 0) sprites.digits.drawNumber(g, amount, x, y - (age * scale) / 2);
    }
  }

  private drawBlast(g: Graphics, { x, y, age }: Effect): void {
    const { sprites, scale } = this.art;
    sprites.blast.draw(g, (age * sprites.blast.frames) / LIFETIMES.blast, x, y);
    if (age < FLASH_FRAMES) drawRing(g, x, y, (16 + age * 5) * scale, age < 3 ? COLORS.pale : COLORS.gold);
  }

  private tearApart(x: number, y: number, radius: number): void {
    this.shake = 16;
    for (let n = 0; n < 5; n++)
      this.add('puff', x + Math.cos(n * 2.4) * radius, y + Math.sin(n * 2.4) * radius, -n * 2);
    this.add('blast', x, y, -9);
  }

  private add(kind: Effect['kind'], x: number, y: number, age = 0, amount = 0): void {
    const effect = this.pool.take();
    effect.kind = kind;
    effect.x = x;
    effect.y = y;
    // It is a frame older by the time that it is first drawn.
    effect.age = age - 1;
    effect.amount = amount;
  }
}

/** Bursts of sparks above `bottom`, one after another for ever. */
export function drawFireworks(g: Graphics, art: Art, frame: number, width: number, bottom: number): void {
  const { sprites, scale } = art;
  for (let rocket = 0; rocket < 2; rocket++) {
    const time = frame + (rocket * FIREWORK_FRAMES) / 2;
    const age = time % FIREWORK_FRAMES;
    const place = (time - age) * 7919;
    const x = width * (0.1 + rocket * 0.5 + (place % 31) / 100);
    const y = bottom * (0.2 + (place % 47) / 100) + (age * age * scale) / 60;
    const spread = Math.sqrt(age) * 4.5 * scale;
    const spark = rocket === 0 ? sprites.ember : sprites.twinkle;
    const fading = rocket === 0 ? (age * 3) / FIREWORK_FRAMES : 4 + (age * 4) / FIREWORK_FRAMES;
    for (let n = 0; n < 10; n++) {
      spark.draw(g, fading, x + Math.cos((n * Math.PI) / 5) * spread, y + Math.sin((n * Math.PI) / 5) * spread);
    }
  }
}

export function drawRing(g: Graphics, x: number, y: number, radius: number, color: number): void {
  g.setColor(color);
  g.drawArc(x - radius, y - radius, 2 * radius - 1, 2 * radius - 1, 0, 360);
}
