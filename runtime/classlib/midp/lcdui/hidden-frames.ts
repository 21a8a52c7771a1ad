import type { Displayable } from '../../../api/javax/microedition/lcdui/Displayable.ts';
import { isVisible } from '../../../api/javax/microedition/lcdui/display/state.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { MIN_FRAME_MS } from '../../../system/display.ts';

/**
 * Makes a frame take time even when it is not visible. A game's loop starts before its canvas is shown, and divides by
 * the milliseconds that each frame took.
 */
export function passHiddenFrame(canvas: Displayable): void {
  const { system, clock } = currentMachine();
  if (!isVisible(canvas)) system.blockCaller(clock.now + MIN_FRAME_MS);
}
