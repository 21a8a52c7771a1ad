import { type Graphics, getResourceAsJson } from 'jamjar/midp';
import type { Button, Game, Scene, TouchPhase } from '../game.ts';
import { Battle, type BattleEvent, type PlayerStats } from '../rules/battle.ts';
import type { Body } from '../rules/bodies.ts';
import { Field } from '../rules/field.ts';
import { LEVEL_COUNT, type Level } from '../rules/level.ts';
import { AFTERMATH_FRAMES, SAUCER } from '../rules/tuning.ts';
import type { HighScore } from '../saved.ts';
import { BattleView } from '../view/battle-view.ts';
import { COLORS } from '../view/colors.ts';
import { Effects } from '../view/effects.ts';
import { StatusBar } from '../view/status-bar.ts';
import { GameOverScene, PauseScene, type Playing } from './overlays.ts';
import { PlayerInput } from './player-input.ts';
import { VictoryScene } from './victory.ts';

const BANNER_FRAMES = 50;

interface Round {
  readonly number: number;
  readonly battle: Battle;
  readonly view: BattleView;
  /** Frames since it was won or lost. */
  aftermath: number;
}

/** One game, from a first level to victory or the last life. */
export class PlayScene implements Scene, Playing {
  readonly result: HighScore = { score: 0, level: 0 };
  private readonly stats: PlayerStats = { score: 0, lives: SAUCER.lives };
  private readonly input = new PlayerInput();
  private readonly statusBar: StatusBar;
  private readonly effects: Effects;
  /** Loaded by the first frame, when the last scene's images have been released. */
  private round: Round | null = null;
  private hint: 'catch' | 'throw' | null;

  constructor(
    private readonly game: Game,
    firstLevel: number,
  ) {
    this.statusBar = new StatusBar(game.art, game.width);
    this.effects = new Effects(game.art);
    this.result.level = firstLevel;
    this.hint = firstLevel === 1 ? 'catch' : null;
  }

  tick(keys: number): void {
    this.round ??= this.load(this.result.level);
    const { round } = this;
    round.battle.step(this.input.read(keys));
    this.effects.tick();
    if (round.battle.state !== 'fighting') this.windDown(round);
  }

  press(button: Button): void {
    if (button === 'soft') this.interrupt();
  }

  touch(phase: TouchPhase, x: number, y: number): void {
    if (phase === 'down' && y < this.statusBar.height) this.interrupt();
    else this.input.touch(phase, x, y);
  }

  interrupt(): void {
    this.input.cancelTouch();
    this.record();
    this.game.show(new PauseScene(this.game, this));
  }

  startAgain(level: number): void {
    this.game.show(new PlayScene(this.game, level));
  }

  draw(g: Graphics): void {
    this.drawField(g);
    if (this.round) this.drawNotices(g, this.round);
  }

  drawField(g: Graphics): void {
    const { round, effects, statusBar } = this;
    this.game.sky.draw(g, round?.battle.frame ?? 0);
    const jolt = effects.shake === 0 ? 0 : (effects.shake & 1 ? 1 : -1) * ((effects.shake + 3) >> 2);
    g.translate(jolt, statusBar.height);
    effects.drawBehind(g);
    round?.view.draw(g);
    effects.drawInFront(g);
    g.translate(-jolt, -statusBar.height);
    statusBar.draw(g, this.result.level, this.stats);
  }

  private drawNotices(g: Graphics, { number, battle, aftermath }: Round): void {
    const { textRenderer, words, language, height } = this.game;
    const top = Math.round(height * 0.3);
    if (battle.state === 'won' && aftermath > 10) {
      textRenderer.write(g, words.bonus(battle.bonus), textRenderer.writeHeading(g, words.cleared, top, COLORS.mint));
    } else if (battle.frame < BANNER_FRAMES) {
      textRenderer.write(g, battle.level.name[language], textRenderer.writeHeading(g, words.level(number), top));
    } else if (this.hint) {
      textRenderer.write(g, words.hints[this.hint], height - textRenderer.line - 2, COLORS.mint);
    }
  }

  private load(number: number): Round {
    const { art, sky, audio, saved, width, height } = this.game;
    const level = getResourceAsJson<Level>(`/levels/${number}.json`);
    art.useWorlds(level.script.flatMap((spawn) => (spawn.kind === 'planet' ? spawn.world : [])));
    sky.use(level.sky);
    audio.playTune(level.music);
    this.result.level = number;
    saved.reached = Math.max(saved.reached, number);
    this.record();
    const field = new Field(width / art.scale, (height - this.statusBar.height) / art.scale);
    const battle = new Battle(field, level, this.stats, (what, where, points) => this.onEvent(what, where, points));
    return { number, battle, view: new BattleView(art, battle), aftermath: 0 };
  }

  private onEvent(what: BattleEvent, where: Body, points: number): void {
    this.game.audio.play(what);
    this.effects.show(what, where, points);
    if (what === 'dent') this.round?.view.flash(where);
    if (this.hint && points > 0) this.hint = null;
    else if (this.hint && (what === 'catch' || what === 'throw')) this.hint = what === 'catch' ? 'throw' : 'catch';
  }

  private windDown(round: Round): void {
    const { game } = this;
    const isWon = round.battle.state === 'won';
    if (++round.aftermath === 1) game.audio.playTune(isWon ? 'cleared' : 'defeat', false);
    if (round.aftermath < AFTERMATH_FRAMES) return;
    if (isWon && round.number < LEVEL_COUNT) {
      this.round = this.load(round.number + 1);
      return;
    }
    if (isWon) game.saved.reached = 1;
    this.record();
    game.show(isWon ? new VictoryScene(game, this.result) : new GameOverScene(game, this));
  }

  private record(): void {
    this.result.score = this.stats.score;
    this.game.saved.enter(this.result);
  }
}
