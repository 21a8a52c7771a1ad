import { screenPosition } from '../../../../core/context.ts';
import { dropBuffers } from './frame.ts';
import { requestBars, requestPaint, takeDamage } from './painting.ts';
import { displayState } from './state.ts';
import { requestSwitch } from './switching.ts';

/** Turns the screen by a quarter, on the event thread. A hidden screen gets its new size when it is next shown. */
export function turnScreen(): void {
  const state = displayState();
  screenPosition().isTurned = !screenPosition().isTurned;
  dropBuffers();
  takeDamage();
  state.menu = null;
  requestSwitch();
  if (!state.shown) return;
  state.shown.$followScreen();
  requestBars(state.shown);
  requestPaint(state.shown);
}
