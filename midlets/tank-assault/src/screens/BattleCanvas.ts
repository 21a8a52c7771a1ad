import { Command, type CommandListener, GameCanvas, type Graphics, System, Thread } from 'jamjar/midp';
import type { App } from '../App.ts';
import type { BattleEvent } from '../rules/Battle.ts';
import { Campaign } from '../rules/Campaign.ts';
import type { Point } from '../rules/geometry.ts';
import type { Controls } from '../rules/Player.ts';
import type { HighScore } from '../Saves.ts';
import type { Sound } from '../SoundPlayer.ts';
import { drawEnding } from '../view/ending.ts';
import { fieldOf, Hud } from '../view/Hud.ts';
import { BOSS_THROES, Scene } from '../view/Scene.ts';
import { COLORS, drawSoftKey, hidesSoftKeys } from '../view/style.ts';

const FRAME_MS = 50;

const SOUNDS: Readonly<Record<BattleEvent, Sound>> = {
  fired: 'shot',
  hit: 'hit',
  enemyDestroyed: 'kill',
  playerDestroyed: 'blast',
  medalTaken: 'medal',
  aircraftDestroyed: 'reinforcements',
  bossArrived: 'alarm',
  bossDestroyed: 'blast',
};

type Mode = 'playing' | 'paused' | 'over';

/** One game. Restart makes a new one of these, so nothing can be left over. */
export class BattleCanvas extends GameCanvas implements CommandListener {
  private mode: Mode = 'playing';
  private readonly g: Graphics = this.getGraphics();
  private readonly campaign: Campaign;
  private readonly hud: Hud;
  private readonly drawsSoftKeys: boolean;
  private readonly loop = new Thread(() => this.run());
  private scene: Scene | null = null;
  private readonly controls: Controls = { x: 0, y: 0, fire: false };
  private readonly entry: HighScore = { score: 0, level: 1 };
  /** The commands of each mode. The first is on the right soft key. */
  private readonly commands: Readonly<Record<Mode, readonly Command[]>>;

  constructor(
    private readonly app: App,
    private readonly onLeave: () => void,
  ) {
    super(true);
    this.setFullScreenMode(true);
    this.drawsSoftKeys = hidesSoftKeys(this);
    this.campaign = new Campaign(fieldOf(this.getWidth(), this.getHeight()), (event, at) => this.onEvent(event, at));
    this.hud = new Hud(this.campaign, this.getHeight());
    const { text } = app;
    this.commands = {
      playing: [new Command(text.pause, Command.STOP, 0)],
      paused: [new Command(text.resume, Command.STOP, 0), new Command(text.giveUp, Command.SCREEN, 1)],
      over: [new Command(text.back, Command.BACK, 0)],
    };
    this.setCommandListener(this);
    this.setMode('playing');
    this.g.setColor(COLORS.ink);
    this.g.fillRect(0, 0, this.getWidth(), this.getHeight());
  }

  commandAction(command: Command): void {
    if (this.mode === 'playing') this.pause();
    else if (this.mode === 'over') this.onLeave();
    else if (command === this.commands.paused[0]) this.resume();
    else this.end('defeat');
  }

  override showNotify(): void {
    if (this.mode !== 'over' && !this.loop.isAlive()) this.loop.start();
  }

  /** A call hides the canvas. Play stays paused after it, until the player is ready. */
  override hideNotify(): void {
    this.pause();
  }

  /** Puts the score so far in the table. A game has one entry, however often this is called. */
  recordScore(): void {
    this.entry.score = this.campaign.stats.score;
    this.entry.level = this.campaign.levelNumber;
    this.app.saves.record(this.entry);
  }

  private async run(): Promise<void> {
    let due = System.currentTimeMillis();
    while (this.mode !== 'over') {
      if (this.mode === 'playing') this.tick();
      const now = System.currentTimeMillis();
      // A late frame shortens the next sleep, but the game never speeds up to catch up.
      due = Math.max(due + FRAME_MS, now - FRAME_MS / 2);
      await Thread.sleep(Math.max(0, due - now));
    }
  }

  private tick(): void {
    const { campaign } = this;
    campaign.step(this.readControls());
    if (campaign.outcome) {
      this.end(campaign.outcome);
      return;
    }
    const scene = this.scene?.battle === campaign.battle ? this.scene : this.beginLevel();
    const { boss } = campaign.battle;
    if (boss.state === 'wrecked' && boss.age === BOSS_THROES) {
      this.hud.announce(this.app.text.cleared, COLORS.gold);
      this.app.audio.playTune('cleared', 'once');
    }
    scene.step();
    this.hud.step();
    this.render();
  }

  private readControls(): Controls {
    const { controls } = this;
    const keys = this.getKeyStates();
    controls.x = (keys & GameCanvas.RIGHT_PRESSED ? 1 : 0) - (keys & GameCanvas.LEFT_PRESSED ? 1 : 0);
    controls.y = (keys & GameCanvas.DOWN_PRESSED ? 1 : 0) - (keys & GameCanvas.UP_PRESSED ? 1 : 0);
    controls.fire = (keys & GameCanvas.FIRE_PRESSED) !== 0 || this.app.saves.options.autoFire;
    return controls;
  }

  private beginLevel(): Scene {
    const { battle, levelNumber } = this.campaign;
    // A small heap has no room for the pictures of two levels.
    this.scene = null;
    this.scene = new Scene(battle, levelNumber);
    this.recordScore();
    this.hud.announce(this.app.text.levels[levelNumber - 1], COLORS.text);
    this.app.audio.playTune(`level${levelNumber}`);
    return this.scene;
  }

  private onEvent(event: BattleEvent, at: Point): void {
    const { hud, campaign } = this;
    const { audio, text } = this.app;
    this.scene?.onEvent(event, at);
    audio.play(SOUNDS[event]);
    if (event === 'medalTaken') hud.showAward(campaign.stats.medalPoints, at);
    if (event === 'aircraftDestroyed') hud.announce(text.reinforcements, COLORS.shield);
    if (event === 'bossDestroyed') audio.stopTune();
    if (event === 'bossArrived') {
      hud.announce(text.bosses[campaign.levelNumber - 1], COLORS.danger);
      audio.playTune('boss');
    }
  }

  private render(): void {
    const { g, hud } = this;
    const commands = this.commands[this.mode];
    this.scene?.paint(g, hud.height);
    hud.paint(g);
    if (this.mode === 'paused') hud.drawNotice(g, this.app.text.paused);
    if (this.drawsSoftKeys) {
      drawSoftKey(g, this, 'right', commands[0].getLabel());
      if (commands[1]) drawSoftKey(g, this, 'left', commands[1].getLabel());
    }
    this.flushGraphics();
  }

  pause(): void {
    if (this.mode !== 'playing') return;
    this.setMode('paused');
    this.app.audio.pauseTune();
    this.recordScore();
    this.render();
  }

  private resume(): void {
    this.setMode('playing');
    this.app.audio.resumeTune();
    // Forgets the keys that were pressed meanwhile.
    this.getKeyStates();
  }

  private end(outcome: 'victory' | 'defeat'): void {
    const { saves, audio, text } = this.app;
    this.setMode('over');
    this.scene = null;
    this.recordScore();
    audio.playTune(outcome, 'once');
    drawEnding(this.g, this, text, { outcome, score: this.entry.score, isBest: saves.scores[0] === this.entry });
    this.flushGraphics();
  }

  private setMode(mode: Mode): void {
    for (const command of this.commands[this.mode]) this.removeCommand(command);
    for (const command of this.commands[mode]) this.addCommand(command);
    this.mode = mode;
  }
}
