import { Graphics } from 'jamjar/midp';
import { type QuestStep, type Skill, TICK_MS } from '../rules/data.ts';
import type { Point, Progress } from '../rules/progress.ts';
import { nextStep, objective, startedQuests } from '../rules/story.ts';
import type { World } from '../rules/world.ts';
import type { Texts } from '../shell/texts.ts';
import { Color } from './colors.ts';
import type { ViewContext } from './context.ts';
import { DIGIT_WIDTH } from './painter.ts';

const BARS_HEIGHT = 16;
const SLOT = 18;
const NOTICE_MS = 1600;
const MAX_NOTICES = 3;
/** Finding the nearest target is too much work for every step. */
const POINTER_EVERY_MS = 400;
const SKILLS: Skill[] = ['whirl', 'wave'];
/** Each frame of the `pointer` and `keys` tags is this long, so that a time picks one. */
const FRAME_MS = 100;

export function goalText({ goal, count }: QuestStep, progress: Progress, texts: Texts): string {
  return texts.label(`goal-${goal}`) + (count ? ` ${progress.count(goal)}/${count}` : '');
}

/** The heads-up display. Health and the objective always show; key hints, the pointer and notices show in play. */
export class Hud {
  private readonly notices: { text: string; age: number }[] = [];
  private step: QuestStep | undefined;
  private goal = '';
  private target: Point | undefined;
  private potions = 0;
  /** The cache key of `goal`. */
  private basis = '';
  private questSteps: (QuestStep | undefined)[];

  constructor(
    private readonly game: ViewContext,
    private readonly world: World,
  ) {
    this.questSteps = this.stepsOfQuests();
  }

  get height(): number {
    return BARS_HEIGHT + this.game.painter.lineHeight + 1;
  }

  /** Shows a label for a moment, with how many were gained if that is more than one. */
  announce(label: string, amount = 1): void {
    const text = this.game.texts.label(label) + (amount > 1 ? ` +${amount}` : '');
    if (this.notices.push({ text, age: 0 }) > MAX_NOTICES) this.notices.shift();
  }

  update(): void {
    for (const notice of this.notices) notice.age += TICK_MS;
    if (this.notices[0]?.age >= NOTICE_MS) this.notices.shift();
    if (this.game.time % POINTER_EVERY_MS === 0) this.target = this.step && this.world.wayTo(this.step);
  }

  paint(g: Graphics): void {
    const { painter, assets, width } = this.game;
    const { progress } = this.world;
    const { state, stats, nextLevelAt } = progress;
    const barWidth = Math.min(width - 62, 150);
    this.refresh();
    painter.fill(g, Color.INK, 0, 0, width, this.height);
    painter.fill(g, Color.BRASS, 0, this.height - 1, width, 1);
    assets.draw(g, 'icons', 'badge', 9, 8);
    painter.number(g, state.level, state.level > 9 ? 5 : 7, 5, 'white');
    painter.bar(g, Color.RED, state.health / stats.health, 19, 2, barWidth, 6);
    painter.bar(g, Color.BLUE, state.qi / stats.qi, 19, 9, barWidth, 3);
    painter.bar(g, Color.GOLD, nextLevelAt ? state.experience / nextLevelAt : 1, 19, 13, barWidth, 1);
    painter.number(g, state.health, 21, 2, 'white');
    const coins = progress.count('coin');
    assets.draw(g, 'icons', 'coin', width - 7, 8);
    painter.number(g, coins, width - 13 - `${coins}`.length * DIGIT_WIDTH, 5, 'gold');
    painter.text(g, this.goal, 3, BARS_HEIGHT - 1, Color.TEXT);
  }

  paintControls(g: Graphics, camera: Point): void {
    const { painter, texts, width, height } = this.game;
    const { hero, progress, activeBoss, awake } = this.world;
    if (this.target && !awake.some(({ mood }) => mood === 'chasing'))
      this.paintPointer(g, this.target.x - camera.x, this.target.y - camera.y, hero.x - camera.x, hero.y - camera.y);
    painter.softKeys(g, 'menu');
    // The slots are in the order of the keys on the bottom row.
    for (const [index, skill] of SKILLS.entries()) {
      if (progress.has(skill)) this.paintSlot(g, index * 2, skill, hero.canUse(skill, this.world));
    }
    this.paintSlot(g, 1, 'salve', this.potions > 0);
    painter.number(g, this.potions, width - SLOT - 2 - `${this.potions}`.length * DIGIT_WIDTH, height - 8, 'white');

    let y = this.height + 2;
    if (activeBoss) {
      painter.fill(g, Color.INK, 0, y - 2, width, painter.lineHeight);
      painter.text(g, texts.label(activeBoss.name), 3, y - 2, Color.GOLD);
      const left = painter.font.stringWidth(texts.label(activeBoss.name)) + 7;
      painter.bar(
        g,
        Color.RED,
        activeBoss.health / activeBoss.kind.health,
        left,
        y - 4 + (painter.lineHeight >> 1),
        width - left - 4,
        4,
      );
      y += painter.lineHeight;
    }
    for (const { text } of this.notices) {
      painter.fill(g, Color.INK, width - painter.font.stringWidth(text) - 6, y, width, painter.lineHeight);
      painter.text(g, text, width - 3, y, Color.GOLD, Graphics.RIGHT);
      y += painter.lineHeight + 1;
    }
  }

  private paintSlot(g: Graphics, index: number, icon: string, isReady: boolean): void {
    const { assets, width, height } = this.game;
    const x = width - (3 - index) * SLOT + SLOT / 2;
    const y = height - SLOT / 2;
    assets.draw(g, 'icons', isReady ? 'slot' : 'spent-slot', x, y);
    assets.draw(g, 'icons', icon, x, y);
    assets.draw(g, 'icons', 'keys', x - 8, y - 11, index * FRAME_MS);
  }

  /** Hangs over a target that is in sight, and otherwise points to it from near the hero. */
  private paintPointer(g: Graphics, x: number, y: number, heroX: number, heroY: number): void {
    const { assets, width, height, time } = this.game;
    if (x > 4 && x < width - 4 && y > this.height + 40 && y < height) {
      assets.draw(g, 'icons', 'pointer', Math.round(x), Math.round(y) - 38 + ((time >> 8) & 1) * 2, 2 * FRAME_MS);
      return;
    }
    const angle = Math.atan2(y - heroY, x - heroX);
    const eighth = (Math.round((angle * 4) / Math.PI) + 8) % 8;
    const reach = 44 + ((time >> 8) & 1) * 2;
    assets.draw(
      g,
      'icons',
      'pointer',
      Math.round(heroX + Math.cos(angle) * reach),
      Math.round(heroY - 12 + Math.sin(angle) * reach),
      eighth * FRAME_MS,
    );
  }

  private refresh(): void {
    const { texts, followed, sound } = this.game;
    const { progress } = this.world;
    const basis = `${progress.revision} ${followed} ${texts.language}`;
    if (basis === this.basis) return;
    this.basis = basis;
    this.step = objective(progress, followed);
    this.goal = this.step ? goalText(this.step, progress, texts) : texts.label('all-done');
    this.target = this.step && this.world.wayTo(this.step);
    const { items } = progress.data;
    const healing = progress.bag.filter((item) => items[item].kind === 'potion' && items[item].health);
    this.potions = healing.reduce((sum, item) => sum + progress.count(item), 0);

    const [before, steps] = [this.questSteps, this.stepsOfQuests()];
    const finished = (list: unknown[]): number => list.filter((step) => !step).length;
    this.questSteps = steps;
    if (finished(steps) > finished(before)) {
      sound.play('fanfare');
      this.announce('quest-done');
    } else if (steps.some((step) => step && !before.includes(step))) {
      this.announce('new-goal');
    }
  }

  private stepsOfQuests(): (QuestStep | undefined)[] {
    const { progress } = this.world;
    return startedQuests(progress).map((name) => nextStep(progress.data.quests[name], progress));
  }
}
