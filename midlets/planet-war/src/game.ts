import { type Graphics, System } from 'jamjar/midp';
import { Saved } from './saved.ts';
import { SoundPlayer } from './sound-player.ts';
import { Art } from './view/art.ts';
import { Sky } from './view/sky.ts';
import { TextRenderer } from './view/text-renderer.ts';
import { type Language, WORDS, type Words } from './words.ts';

/** A key as the scenes know it: by its game action, so that they work on any keypad. */
export type Button = 'up' | 'down' | 'left' | 'right' | 'fire' | 'soft';

export type TouchPhase = 'down' | 'drag' | 'up';

/** One of the game's screens. */
export interface Scene {
  /** Advances by one frame. `keys` is from `GameCanvas.getKeyStates`. */
  tick?(keys: number): void;
  /** `frame` counts up for ever, for animation. */
  draw(g: Graphics, frame: number): void;
  press(button: Button): void;
  /** The menu that it shows, so that an entry can be tapped. */
  readonly menu?: { tap(y: number): void };
  touch?(phase: TouchPhase, x: number, y: number): void;
  /** The game has left the screen, and may never come back. */
  interrupt?(): void;
  /** Whether the music is to stay off when the game comes back. */
  readonly isPaused?: boolean;
}

/** What all the scenes share. */
export class Game {
  readonly saved = new Saved();
  readonly audio = new SoundPlayer(this.saved.options);
  readonly art: Art;
  readonly sky: Sky;
  scene: Scene;
  private readonly phoneLanguage = System.getProperty('microedition.locale')?.startsWith('zh') ? 'zh' : 'en';
  private readonly textRenderers: Record<Language, TextRenderer>;

  /** @param home Makes the scene that the game opens on, and that the others go back to. */
  constructor(
    readonly width: number,
    readonly height: number,
    private readonly home: (game: Game) => Scene,
    readonly exit: () => void,
  ) {
    this.art = new Art(width, height);
    this.sky = new Sky(this.art, width, height);
    // Chinese needs more pixels than the smallest fonts have.
    this.textRenderers = { en: new TextRenderer(width, height, 0), zh: new TextRenderer(width, height, 13) };
    this.scene = home(this);
  }

  get language(): Language {
    return this.saved.options.language ?? this.phoneLanguage;
  }

  get words(): Words {
    return WORDS[this.language];
  }

  get textRenderer(): TextRenderer {
    return this.textRenderers[this.language];
  }

  show(scene: Scene): void {
    this.scene = scene;
  }

  goHome(): void {
    this.show(this.home(this));
  }
}
