import { type Graphics, Image } from 'jamjar/midp';
import { Actor, removeWhere } from '../rules/actor.ts';
import type { Fixture } from '../rules/area.ts';
import type { Cue } from '../rules/cues.ts';
import { TICK_MS } from '../rules/data.ts';
import { Fighter } from '../rules/fighter.ts';
import { BOUNCE_MS, Pickup } from '../rules/pickup.ts';
import type { Point } from '../rules/progress.ts';
import type { World } from '../rules/world.ts';
import { Color } from './colors.ts';
import type { ViewContext } from './context.ts';
import { DiamondGround } from './diamond-ground.ts';
import { SceneryView } from './scenery-view.ts';
import { ScrollBuffer } from './scroll-buffer.ts';

/** No actor reaches further than this from its feet. */
const ACTOR_REACH = 64;
const BOLD_DIGIT_WIDTH = 6;
const NUMBER_MS = 700;
const SHAKE_MS = 400;
const LIFT_SPEED = 6;
const PIXELS_PER_PARTICLE = 9000;

type SceneCue = Extract<Cue, { kind: 'effect' | 'number' | 'shake' }>;

interface FloatingNumber extends Point {
  value: number;
  style: string;
  age: number;
}

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, Math.round(value)));
const byDepth = (a: Actor, b: Actor): number => a.y - b.y;
const isFinished = (actor: Actor): boolean => actor.isFinished;
const hasFaded = (number: FloatingNumber): boolean => number.age >= NUMBER_MS;

/** Draws a world. It reads the rules' state and never changes it. */
export class Scene {
  /** The corner of the view. */
  readonly camera: Point = { x: 0, y: 0 };
  private readonly ground: ScrollBuffer;
  private readonly scenery: SceneryView;
  private readonly villagers = new Map<Fixture, Actor>();
  private readonly effects: Actor[] = [];
  private readonly numbers: FloatingNumber[] = [];
  private shakeMs = 0;
  /** How far the view has slid to keep the hero clear of a dialogue. */
  private lift = 0;

  /** @param hiddenTop The height of the HUD, which covers the top of the view. */
  constructor(
    private readonly game: ViewContext,
    private readonly world: World,
    private readonly particleColor: number,
    private readonly hiddenTop: number,
  ) {
    const { assets, width, height } = game;
    const { area, hero, monsters } = world;
    this.ground = new ScrollBuffer(
      new DiamondGround(area.ground, (resource) => assets.image(resource)),
      width,
      height,
      Image.createImage,
    );
    this.scenery = new SceneryView(area, assets, width, height);
    for (const fixture of area.fixtures) {
      if (fixture.isVillager && fixture.event)
        this.villagers.set(fixture, new Actor(assets.sheet(fixture.event), fixture, 'idle'));
    }
    // Preload the images, because decoding one during a fight would cause a stutter.
    for (const { sheet } of [hero, ...monsters]) assets.image(sheet.image);
    assets.image(assets.sheet('effects').image);
  }

  show(cue: SceneCue): void {
    if (cue.kind === 'shake') {
      this.shakeMs = SHAKE_MS;
    } else if (cue.kind === 'effect') {
      this.effects.push(new Actor(this.game.assets.sheet('effects'), cue.at, cue.name, false));
    } else {
      const { at, value, style } = cue;
      this.numbers.push({
        x: Math.round(at.x) - (`${value}`.length * BOLD_DIGIT_WIDTH) / 2,
        y: Math.round(at.y),
        value,
        style,
        age: 0,
      });
    }
  }

  update(): void {
    for (const villager of this.villagers.values()) villager.animate();
    for (const effect of this.effects) effect.animate();
    for (const number of this.numbers) number.age += TICK_MS;
    removeWhere(this.effects, isFinished);
    removeWhere(this.numbers, hasFaded);
    this.shakeMs = Math.max(0, this.shakeMs - TICK_MS);
  }

  paint(g: Graphics, hiddenBottom: number): void {
    this.lift += within(hiddenBottom / 2 - this.lift, -LIFT_SPEED, LIFT_SPEED);
    this.aimCamera();
    const { x, y } = this.camera;
    const { scenery } = this;
    this.ground.paint(g, x, y);
    g.translate(-x, -y);
    scenery.begin(x, y, this.game.time);
    const hidden: Actor[] = [];
    for (const actor of this.actorsInSight()) {
      scenery.paintTo(g, actor.y);
      this.paintActor(g, actor);
      if (actor instanceof Fighter && actor.isAlive && this.willBeHidden(actor)) hidden.push(actor);
    }
    scenery.paintTo(g, Number.POSITIVE_INFINITY);
    for (const actor of hidden) this.paintActor(g, actor, actor.animationOf('outline').frames[0]);
    for (const effect of this.effects) this.paintActor(g, effect);
    this.paintHealth(g);
    g.translate(x, y);
    this.paintParticles(g);
  }

  private aimCamera(): void {
    const { width, height } = this.game;
    const { hero, area } = this.world;
    const { bounds } = area.terrain;
    const shake = Math.ceil(this.shakeMs / 150) * (this.shakeMs % 100 ? 1 : -1);

    this.camera.x = within(hero.x - (width >> 1), bounds.x, bounds.x + bounds.width - width);
    this.camera.y =
      within(hero.y + this.lift - 10 - ((height + this.hiddenTop) >> 1), bounds.y, bounds.y + bounds.height - height) +
      shake;
  }

  private actorsInSight(): Actor[] {
    const { hero, monsters, missiles, pickups } = this.world;
    const left = this.camera.x - ACTOR_REACH;
    const right = this.camera.x + this.game.width + ACTOR_REACH;
    const top = this.camera.y - ACTOR_REACH / 2;
    const bottom = this.camera.y + this.game.height + ACTOR_REACH;
    const actors: Actor[] = [...monsters, ...missiles, ...pickups];
    for (const [{ isThere }, villager] of this.villagers) if (isThere) actors.push(villager);
    // The hero flickers while nothing can hurt her.
    if (hero.invulnerableMs <= 0 || hero.invulnerableMs % 150 > 0 || !hero.isAlive || this.game.screen.name !== 'play')
      actors.push(hero);
    return actors.filter(({ x, y }) => x > left && x < right && y > top && y < bottom).sort(byDepth);
  }

  /** A fighter counts as hidden when its chest is, so one behind a low fence is not. */
  private willBeHidden({ x, y, sheet, frame }: Actor): boolean {
    const body = sheet.box('body', frame);
    return body !== null && this.scenery.willCover(Math.round(x), Math.round(y) + body.y + (body.height >> 2));
  }

  private paintActor(g: Graphics, actor: Actor, frame = actor.frame): void {
    const { sheet, age } = actor;
    const lift =
      actor instanceof Pickup ? 5 + (age < BOUNCE_MS ? Math.sin((age / BOUNCE_MS) * Math.PI) * 14 : (age >> 8) & 1) : 0;
    sheet.draw(
      g,
      this.game.assets.image(sheet.image),
      frame,
      Math.round(actor.x),
      Math.round(actor.y - lift),
      actor.isMirrored,
    );
  }

  private paintHealth(g: Graphics): void {
    const { painter } = this.game;
    for (const { x, y, health, kind, mood, isAlive } of this.world.awake) {
      if (!isAlive || kind.duel || (mood === 'wandering' && health === kind.health)) continue;
      const [left, top] = [Math.round(x) - 10, Math.round(y) + 5];
      painter.fill(g, Color.INK, left - 1, top - 1, 22, 4);
      painter.bar(g, Color.RED, health / kind.health, left, top, 20, 2);
    }
    for (const { x, y, value, style, age } of this.numbers) {
      painter.number(g, value, x, y - 30 - Math.round(Math.sqrt(age) * 0.6), style, BOLD_DIGIT_WIDTH);
    }
  }

  /** Petals, leaves or sparks. Where each one is follows from the time, so they need no state. */
  private paintParticles(g: Graphics): void {
    const { width, height, time } = this.game;
    g.setColor(this.particleColor);
    for (let particle = 0; particle < (width * height) / PIXELS_PER_PARTICLE; particle++) {
      const x = particle * 97 + time / (50 + particle * 7) + Math.sin(time / 500 + particle) * 6 - this.camera.x;
      const y = particle * 61 + time / (70 + particle * 5) - this.camera.y;
      g.fillRect((x + width * 99) % width, (y + height * 99) % height, 2, 1 + (((time >> 8) + particle) & 1));
    }
  }
}
