import type { Graphics, MIDlet } from 'jamjar/midp';
import { TICK_MS } from './rules/data.ts';
import { newGame, type Saved } from './rules/progress.ts';
import { Loading } from './screens/loading.ts';
import { Logo } from './screens/logo.ts';
import { Play } from './screens/play.ts';
import { pauseMenu } from './screens/play-menus.ts';
import type { Screen, ScreenContext } from './screens/screen.ts';
import { ending, titleMenu } from './screens/title-menus.ts';
import { Assets } from './shell/assets.ts';
import { Keys } from './shell/keys.ts';
import { Sound } from './shell/sound.ts';
import { load, type Options, save } from './shell/storage.ts';
import { handsetLanguage, Texts } from './shell/texts.ts';
import { Painter } from './view/painter.ts';

/** Holds what the screens share, and switches between them. */
export class Game implements ScreenContext {
  readonly keys = new Keys();
  readonly assets = new Assets();
  readonly options: Options;
  readonly sound: Sound;
  texts: Texts;
  painter: Painter;
  screen: Screen = new Logo(this);
  /** The area that the hero is in, whatever is shown over it. */
  play: Play | null = null;
  followed: string | undefined;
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

  enter(saved: Saved): void {
    this.load(this.texts.label(saved.place.area), () => {
      this.play = new Play(this, saved);
      return this.play;
    });
  }

  showTitle(): void {
    this.showOverTitleBackdrop(() => titleMenu(this));
  }

  showEnding(saved: Saved): void {
    this.showOverTitleBackdrop(() => ending(this, saved));
  }

  /** Saves and pauses the game, as when a call comes in. */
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

  private showOverTitleBackdrop(make: () => Screen): void {
    this.load('', () => {
      this.sound.playTune('title');
      return make();
    });
  }

  /** The next screen is made a step later, when nothing refers to the last one and its images can be freed. */
  private load(caption: string, make: () => Screen): void {
    this.play = null;
    this.screen = new Loading(this, caption, () => {
      this.assets.release();
      this.screen = make();
    });
  }
}
