/** Switches from the shown screen to the requested one, one callback at a time. */
import { post } from '../../../../core/events.ts';
import { after, always, continuation, type Flow } from '../../../../core/flow.ts';
import type { Displayable } from '../Displayable.ts';
import { deliverTouch } from './extensions.ts';
import { clearKeyStates } from './key-states.ts';
import { presentMenu } from './menu-drawing.ts';
import { forgetPaintRequests, paintRequested, presentNothing, requestBars, requestPaint } from './painting.ts';
import { displayState } from './state.ts';

export function requestSwitch(): void {
  displayState().switchEvent ??= post(switchWhenDue, null);
}

export function requestScreen(screen: Displayable | null): void {
  const state = displayState();
  if (screen === state.requested) return;
  state.requested = screen;
  state.menu = null;
  requestSwitch();
}

function wanted(): Displayable | null {
  const { foreground, menu, requested } = displayState();
  return foreground && !menu ? requested : null;
}

/** Releases each key and touch that the screen has received, and then hides it. */
function releaseAndHide(screen: Displayable): Flow<void> {
  const state = displayState();
  const key = state.pressedKeys.pop();
  if (key) return screen.$key('released', key);
  const { touch } = state;
  if (touch) {
    state.touch = null;
    return deliverTouch(screen, 'cancelled', touch.x, touch.y);
  }
  state.shown = null;
  forgetPaintRequests();
  return screen.$hide();
}

function show(screen: Displayable): Flow<void> {
  displayState().shown = screen;
  clearKeyStates();
  requestBars(screen);
  return after(always(screen.$show(), repaintAll, screen), paintRequested, screen);
}

function step(): Flow<void> {
  const state = displayState();
  const screen = wanted();
  if (state.shown && state.shown !== screen) return after(releaseAndHide(state.shown), nextStep, null);
  if (state.foreground && state.current && !state.requested) presentNothing();
  state.current = state.requested;
  if (screen && !state.shown) {
    const resizing = screen.$reportSize();
    return resizing ? after(resizing, nextStep, null) : show(screen);
  }
  if (state.foreground && state.menu && state.current) presentMenu(state.menu, state.current);
}

/** Makes the switch now. If a callback throws, a later event finishes the switch. */
export function switchNow(): Flow<void> {
  return always(step(), resumeIfUnfinished, null);
}

const nextStep = continuation('lcdui.switchStep', step);

const switchWhenDue = continuation('lcdui.switch', (): Flow<void> => {
  displayState().switchEvent = null;
  return switchNow();
});

const resumeIfUnfinished = continuation('lcdui.resumeSwitch', (): void => {
  const { shown, current, requested } = displayState();
  if (shown !== wanted() || current !== requested) requestSwitch();
});

const repaintAll = continuation('lcdui.repaintAll', (screen: Displayable) => requestPaint(screen));
