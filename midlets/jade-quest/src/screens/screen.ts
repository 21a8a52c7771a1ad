import type { Graphics } from 'jamjar/midp';
import type { Saved } from '../rules/progress.ts';
import type { Keys } from '../shell/keys.ts';
import type { Options } from '../shell/storage.ts';
import type { ViewContext } from '../view/context.ts';

export interface Screen {
  readonly name: string;
  update(keys: Keys): void;
  paint(g: Graphics): void;
}

/**
 * What a screen needs from the game. A screen imports the screens that open over it, and moves to any other through
 * these methods, so no two screens import each other.
 */
export interface ScreenContext extends ViewContext {
  readonly options: Readonly<Options>;
  followed: string | undefined;
  changeOptions(changes: Partial<Options>): void;
  show(screen: Screen): void;
  /** Starts a new game. */
  begin(): void;
  /** Loads the area that a saved game is in, and plays on from there. */
  enter(saved: Saved): void;
  showTitle(): void;
  showEnding(saved: Saved): void;
  exit(): void;
}
