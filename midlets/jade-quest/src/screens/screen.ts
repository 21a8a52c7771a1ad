import type { Graphics } from 'jamjar/midp';
import type { Keys } from '../shell/keys.ts';

/** What a screen is drawn over. */
export interface Backdrop {
  /** How much of the top it keeps for itself. */
  readonly top: number;
  /** @param hiddenBottom How much of the bottom is about to be covered. */
  paintBehind(g: Graphics, hiddenBottom?: number): void;
}

export interface Screen {
  readonly name: string;
  update(keys: Keys): void;
  paint(g: Graphics): void;
}
