import { Graphics } from 'jamjar/midp';
import type { Battle } from '../rules/battle.ts';
import type { Asteroid, Body, Enemy, Raider } from '../rules/bodies.ts';
import { ARRIVAL_FRAMES, CHARGE_FRAMES, RAIDERS } from '../rules/tuning.ts';
import type { Art } from './art.ts';
import { COLORS } from './colors.ts';
import { drawRing } from './effects.ts';
import { SPIN_FRAMES } from './sheets.ts';
import type { Strip } from './strip.ts';

/** A raider's frames after those of its spin. */
const CHARGING = SPIN_FRAMES;
const FLASHING = SPIN_FRAMES + 1;

/** How far the line from a stuck asteroid reaches, in field units. */
const AIM_LENGTH = 26;

/** Draws the bodies of a battle, with the top left of the field at the origin. */
export class BattleView {
  private flashing: Body | null = null;
  private flashFrame = 0;
  private readonly width: number;
  private readonly height: number;

  constructor(
    private readonly art: Art,
    private readonly battle: Battle,
  ) {
    this.width = Math.round(battle.field.width * art.scale);
    this.height = Math.round(battle.field.height * art.scale);
  }

  /** Shows a raider white for a moment. */
  flash(raider: Body): void {
    this.flashing = raider;
    this.flashFrame = this.battle.frame;
  }

  draw(g: Graphics): void {
    const { art, battle } = this;
    const { frame } = battle;
    for (const planet of battle.planets.live) {
      // Each heading starts it at another face, so that no two turn in step.
      const turn = (frame * 4) / planet.radius + (planet.vx + 2) * 50;
      if (planet.arrivesIn > 0) this.drawArrival(g, planet);
      else this.drawWrapped(g, art.world(planet.world)[planet.size], turn, planet);
    }
    for (const raider of battle.raiders.live) {
      if (raider.arrivesIn > 0) this.drawArrival(g, raider);
      else this.drawRaider(g, raider);
    }
    g.setColor(COLORS.mint);
    g.setStrokeStyle(Graphics.DOTTED);
    for (const asteroid of battle.asteroids.live) this.drawAsteroid(g, asteroid);
    g.setStrokeStyle(Graphics.SOLID);
    if (battle.state !== 'lost') this.drawSaucer(g);
    for (const shot of battle.raiders.shots.live) {
      art.sprites.shot.draw(g, frame >> 1, shot.x * art.scale, shot.y * art.scale);
    }
  }

  private drawSaucer(g: Graphics): void {
    const { saucer, frame } = this.battle;
    if (saucer.safeFor & 2) return;
    const bank = saucer.vx < -1 ? 0 : saucer.vx > 1 ? 2 : 1;
    this.drawWrapped(g, this.art.sprites.saucer, bank * SPIN_FRAMES + ((frame >> 1) % SPIN_FRAMES), saucer);
  }

  private drawAsteroid(g: Graphics, asteroid: Asteroid): void {
    const { sprites, scale } = this.art;
    const { state } = asteroid;
    const x = asteroid.x * scale;
    const y = asteroid.y * scale;
    let tumble = this.battle.frame;
    if (state === 'stuck') {
      g.drawLine(x, y, x + asteroid.outX * AIM_LENGTH * scale, y + asteroid.outY * AIM_LENGTH * scale);
      tumble = (asteroid.outX + 1) * 6;
    } else if (state === 'thrown') {
      for (let back = 2; back > 0; back--) {
        sprites.ember.draw(g, back - 1, x - asteroid.vx * back * scale * 0.8, y - asteroid.vy * back * scale * 0.8);
      }
    } else {
      tumble = tumble / 3 + (asteroid.vy + 1) * 20;
    }
    this.drawWrapped(g, sprites[state], tumble, asteroid);
  }

  private drawRaider(g: Graphics, raider: Raider): void {
    const { sprites, scale } = this.art;
    const { frame } = this.battle;
    const x = raider.x * scale;
    const y = raider.y * scale;
    let pose = (frame >> 1) % SPIN_FRAMES;
    if (raider === this.flashing && frame - this.flashFrame < 2) pose = FLASHING;
    else if (raider.firesIn <= CHARGE_FRAMES && raider.firesIn & 2) pose = CHARGING;
    sprites[raider.model].draw(g, pose, x, y);
    const full = RAIDERS[raider.model].armour;
    if (full === 1) return;
    const radius = Math.round(raider.radius * scale);
    g.setColor(COLORS.ink);
    g.fillRect(x - radius - 1, y + radius + 1, 2 * radius + 2, 4);
    g.setColor(COLORS.danger);
    g.fillRect(x - radius, y + radius + 2, (2 * radius * raider.armour) / full, 2);
  }

  /** A whirlpool, in a ring that closes to the size of what is coming. */
  private drawArrival(g: Graphics, { x, y, radius, arrivesIn }: Enemy): void {
    const { sprites, scale } = this.art;
    const ring = radius * (1 + arrivesIn / ARRIVAL_FRAMES) * scale;
    sprites.portal.draw(g, arrivesIn, x * scale, y * scale);
    drawRing(g, x * scale, y * scale, ring, arrivesIn & 2 ? COLORS.warning : COLORS.pale);
  }

  /** What hangs over one edge is drawn again at the other, where it can also be touched. */
  private drawWrapped(g: Graphics, strip: Strip, frame: number, body: Body): void {
    const { width, height } = this;
    const x = body.x * this.art.scale;
    const y = body.y * this.art.scale;
    const half = strip.width / 2;
    const shiftX = x < half ? width : x > width - half ? -width : 0;
    const shiftY = y < half ? height : y > height - half ? -height : 0;
    strip.draw(g, frame, x, y);
    if (shiftX) strip.draw(g, frame, x + shiftX, y);
    if (shiftY) strip.draw(g, frame, x, y + shiftY);
    if (shiftX && shiftY) strip.draw(g, frame, x + shiftX, y + shiftY);
  }
}
