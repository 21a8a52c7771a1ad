import type { Graphics } from 'jamjar/midp';
import type { Cue, Interruption } from '../rules/cues.ts';
import type { AreaKind, Branch } from '../rules/data.ts';
import type { Intent } from '../rules/hero.ts';
import { type MapLocation, Progress, type Saved } from '../rules/progress.ts';
import { branchOf } from '../rules/story.ts';
import { World } from '../rules/world.ts';
import { Key, type Keys } from '../shell/keys.ts';
import { save } from '../shell/storage.ts';
import { Hud } from '../view/hud.ts';
import { Scene } from '../view/scene.ts';
import { Dialogue } from './dialogue.ts';
import { deathMenu, type PlayScreen, pauseMenu, shop } from './play-menus.ts';
import type { ScreenContext } from './screen.ts';

/** The main gameplay screen. It connects the rules to the keys, the views and the sounds. */
export class Play implements PlayScreen {
  readonly name = 'play';
  readonly world: World;
  private readonly kind: AreaKind;
  private readonly scene: Scene;
  private readonly hud: Hud;

  constructor(
    private readonly game: ScreenContext,
    saved: Saved,
  ) {
    const { data } = game.assets;
    this.kind = data.areas.find(({ name }) => name === saved.place.area) ?? data.areas[0];
    this.world = new World(game.assets, new Progress(data, saved));
    this.hud = new Hud(game, this.world);
    this.scene = new Scene(game, this.world, Number.parseInt(this.kind.motes, 16), this.top);
    this.save();
  }

  get top(): number {
    return this.hud.height;
  }

  update(keys: Keys): void {
    const { world, game } = this;
    if (keys.wasPressed(Key.SOFT_LEFT | Key.SOFT_RIGHT) && world.hero.isAlive) {
      game.show(pauseMenu(game, this));
      return;
    }
    world.step(intentOf(keys));
    for (const cue of world.cues) this.follow(cue);
    world.cues.length = 0;
    this.scene.update();
    this.hud.update();
    game.sound.playTune(world.activeBoss ? 'boss' : world.hero.isAlive ? this.kind.music : null);
    if (world.interruption) this.handle(world.interruption);
    world.interruption = null;
  }

  paint(g: Graphics): void {
    this.paintBehind(g);
    this.hud.paintControls(g, this.scene.camera);
  }

  paintBehind(g: Graphics, hiddenBottom = 0): void {
    this.scene.paint(g, hiddenBottom);
    this.hud.paint(g);
  }

  /** Returns false if the handset had no room. A fallen hero is not saved: the last save is what death returns to. */
  save(): boolean {
    const isSaved = !this.world.hero.isAlive || save('game', this.world.snapshot());
    if (!isSaved) this.hud.announce('save-failed');
    return isSaved;
  }

  /** Returns true during the boss fight, and tells the player that the game cannot end now. */
  refusesToEnd(): boolean {
    if (this.world.activeBoss) this.hud.announce('not-now');
    return this.world.activeBoss !== undefined;
  }

  private follow(cue: Cue): void {
    const { sound } = this.game;
    if (cue.kind === 'sound') {
      sound.play(cue.name);
    } else if (cue.kind === 'gain') {
      sound.play('coin');
      this.hud.announce(cue.item, cue.amount);
    } else if (cue.kind === 'level') {
      sound.play('fanfare');
      this.hud.announce('level-up');
    } else {
      this.scene.show(cue);
    }
  }

  private handle(interruption: Interruption): void {
    const { game, world } = this;
    if (interruption.kind === 'death') game.show(deathMenu(game, this));
    else if (interruption.kind === 'exit') this.travel({ area: interruption.area, at: world.area.name });
    else this.perform(branchOf(interruption.name, world.progress));
  }

  private perform(branch: Branch | undefined): void {
    if (!branch) return;
    const { game } = this;
    if (this.world.hero.action === 'walk') this.world.hero.keep('idle');
    if (branch.say) game.show(new Dialogue(game, this, game.texts.dialogue(branch.say), () => this.conclude(branch)));
    else this.conclude(branch);
  }

  private conclude({ add, next }: Branch): void {
    const { game, world } = this;
    const { progress } = world;
    game.show(next === 'shop' ? shop(game, this) : this);
    world.apply(add);
    if (next === 'rest') progress.rest();
    if (this.save() && next === 'rest') this.hud.announce('saved');
    if (next === 'home') this.travel({ area: progress.data.areas[0].name, at: 'start' });
    if (next === 'ending') game.showEnding(progress.state);
  }

  private travel(place: MapLocation): void {
    const saved = { ...this.world.snapshot(), place };
    save('game', saved);
    this.game.enter(saved);
  }
}

function intentOf(keys: Keys): Intent {
  const intent: Intent = { dx: keys.dx, dy: keys.dy, keepsAttacking: keys.isHeld(Key.FIRE) };
  if (keys.wasPressed(Key.ZERO)) intent.order = 'drink';
  else if (keys.wasPressed(Key.STAR)) intent.order = 'whirl';
  else if (keys.wasPressed(Key.POUND)) intent.order = 'wave';
  else if (keys.wasPressed(Key.FIRE)) intent.order = 'act';
  return intent;
}
