import type { Graphics, MIDlet } from 'jamjar/midp';
import { TICK_MS } from '../rules/data.ts';
import { newGame, type Saved } from '../rules/progress.ts';
import { Loading } from '../screens/loading.ts';
import { Logo } from '../screens/logo.ts';
import { Play } from '../screens/play.ts';
import { pauseMenu } from '../screens/play-menus.ts';
import type { Screen } from '../screens/screen.ts';
import { titleMenu } from '../screens/title-menus.ts';
import { Painter } from '../view/painter.ts';
import { Assets } from './assets.ts';
import { Keys } from './keys.ts';
import { Sound } from './sound.ts';
import { load, type Options, save } from './storage.ts';
import { handsetLanguage, Texts } from './texts.ts';

/** What the screens share, and the way from one to another. */
export class Game {
  readonly keys = new Keys();
  readonly assets = new Assets();
  readonly options: Options;
  readonly sound: Sound;
  texts: Texts;
  painter: Painter;
  screen: Screen = new Logo(this);
  /** The area that the hero is in, whatever is shown over it. */
  play: Play | null = null;
  /** The quest that the player has chosen in the log. */
  followed: string | undefined;
  /** Milliseconds of steps, for what blinks and drifts. */
  time = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly midlet: Pick<MIDlet, 'getAppProperty' | 'notifyDestroyed'>,
  ) {
    const stored = load('options');
    this.options = typeof stored === 'string' ? { music: true, sounds: true } : stored;
    this.sound = new Sound(this.options);
    this.texts = new Texts(this.options.language ?? handsetLanguage());
    this.painter = new Painter(this);
  }

  step(): void {
    this.time += TICK_MS;
    this.screen.update(this.keys);
    this.keys.endStep();
  }

  paint(g: Graphics): void {
    g.setFont(this.painter.font);
    this.screen.paint(g);
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.keys.clear();
  }

  /** To try out a later part of the game, give the attribute `New-Game` the JSON of any fields of `Saved`. */
  begin(): void {
    this.followed = undefined;
    this.enter({ ...newGame(this.assets.data), ...JSON.parse(this.midlet.getAppProperty('New-Game') ?? '{}') });
  }

  exit(): void {
    this.midlet.notifyDestroyed();
  }

  /** Goes to an area, for a new game, a saved one or a journey. */
  enter(saved: Saved): void {
    this.load(this.texts.label(saved.place.area), () => {
      this.play = new Play(this, saved);
      return this.play;
    });
  }

  showTitle(): void {
    this.showOverVista(() => titleMenu(this));
  }

  showOverVista(make: () => Screen): void {
    this.load('', () => {
      this.sound.playTune('title');
      return make();
    });
  }

  /** A call has come in. */
  suspend(): void {
    this.play?.save();
    if (this.play && this.screen === this.play && this.play.world.hero.isAlive) this.show(pauseMenu(this, this.play));
  }

  changeOptions(changes: Partial<Options>): void {
    save('options', Object.assign(this.options, changes));
    this.sound.resume();
    if (!changes.language) return;
    this.texts = new Texts(changes.language);
    this.painter = new Painter(this);
  }

  /** The next screen is made a step later, when nothing refers to the last one and its images can go. */
  private load(caption: string, make: () => Screen): void {
    this.play = null;
    this.screen = new Loading(this, caption, () => {
      this.assets.release();
      this.screen = make();
    });
  }
}
