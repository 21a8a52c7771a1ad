import type { Graphics } from 'jamjar/midp';
import type { Sound } from '../shell/sound.ts';
import type { Painter, PainterContext } from './painter.ts';

/** What a view needs from the game. */
export interface ViewContext extends PainterContext {
  readonly painter: Painter;
  readonly sound: Sound;
  /** The game's time in milliseconds, for animation. */
  readonly time: number;
  /** The quest that the player has chosen in the log. */
  readonly followed: string | undefined;
  readonly screen: { readonly name: string };
}

/** What a menu or a dialogue is drawn over. */
export interface Backdrop {
  /** The height of the area at the top that must stay uncovered. */
  readonly top: number;
  /** @param hiddenBottom The height of the area at the bottom that is about to be covered. */
  paintBehind(g: Graphics, hiddenBottom?: number): void;
}
