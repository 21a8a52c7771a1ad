/** Collects requests for painting, and serves them one frame at a time. */
import { device, slot } from '../../../../core/context.ts';
import { cancel, post, type QueuedEvent } from '../../../../core/events.ts';
import { after, always, continuation, type Flow } from '../../../../core/flow.ts';
import type { Displayable } from '../Displayable.ts';
import { colors } from '../drawing/colors.ts';
import { cropped, type Rectangle, union } from '../drawing/rectangle.ts';
import { drawPicture, fill, within } from '../drawing/shapes.ts';
import { drawBars, TICKER_STEP_MS, visibleTicker } from './bars.ts';
import { drawOverlays, type Overlay } from './extensions.ts';
import { canvasBuffer, present, screenBuffer, screenGraphics } from './frame.ts';
import { displayState, isVisible } from './state.ts';

const timers = slot('displayTimers', () => ({
  ticker: null as QueuedEvent | null,
  animation: null as QueuedEvent | null,
}));

function schedulePaint(): void {
  displayState().paintEvent ??= post(paintWhenDue, null);
}

/** Asks for a part of a screen, or all of it, to be painted. A hidden screen is painted anyway when it is shown. */
export function requestPaint(screen: Displayable, part?: Rectangle): void {
  if (!isVisible(screen)) return;
  const { width, height } = screen.$area();
  const damage = part ? cropped(part, width, height) : { x: 0, y: 0, width, height };
  if (!damage) return;
  const state = displayState();
  state.damage = union(state.damage, damage);
  schedulePaint();
}

/** Says that a screen's title, ticker, commands or size have changed. */
export function requestBars(screen: Displayable): void {
  if (!isVisible(screen)) return;
  displayState().barsAreStale = true;
  schedulePaint();
}

/** Asks for the next frame of something that moves by itself. */
export function requestPaintIn(screen: Displayable, delayMs: number): void {
  timers().animation ??= post(animate, screen, delayMs);
}

/** Clears the pending paint requests, and returns the area that they asked for. */
export function takeDamage(): Rectangle | null {
  const state = displayState();
  const { damage } = state;
  cancel(state.paintEvent);
  state.damage = state.paintEvent = null;
  return damage;
}

export function forgetPaintRequests(): void {
  takeDamage();
  const running = timers();
  for (const event of [running.ticker, running.animation]) cancel(event);
  running.ticker = running.animation = null;
}

/** Whether `serviceRepaints` has anything to do or to wait for. */
export function isPaintOutstanding(screen: Displayable): boolean {
  const { damage, isPainting } = displayState();
  return isVisible(screen) && (damage !== null || isPainting);
}

/** Serves the requests so far, unless this is a call from inside `paint`. */
export function paintNow(screen: Displayable): Flow<void> {
  const state = displayState();
  if (!isVisible(screen) || state.isPainting) return;
  const resizing = screen.$reportSize();
  if (resizing) return after(resizing, paintRequested, screen);

  const damage = takeDamage();
  if (!damage) return state.barsAreStale ? screen.$present() : undefined;
  state.isPainting = true;
  return always(screen.$paint(damage), finishPaint, screen);
}

function refreshBars(screen: Displayable): void {
  drawBars(screenGraphics(), screen);
  displayState().barsAreStale = false;
  if (visibleTicker(screen)) timers().ticker ??= post(moveTicker, screen, TICKER_STEP_MS);
}

/** Shows a high-level screen, which has drawn itself on the screen's buffer. */
export function presentScreen(screen: Displayable): void {
  refreshBars(screen);
  present(screenBuffer(), screen.$area());
}

/** Clears the display, when an Alert has gone and there was nothing before it. */
export function presentNothing(): void {
  const all = { x: 0, y: 0, ...device().screen };
  fill(screenGraphics(), all, colors().background);
  present(screenBuffer(), all);
}

export function copyCanvasToScreen(area: Rectangle, overlays?: readonly Overlay[]): void {
  const g = screenGraphics();
  within(g, area, () => drawPicture(g, canvasBuffer().image, area.x, area.y));
  if (!overlays) return;
  g.$reset(area.x, area.y, area.width, area.height, area.x, area.y);
  drawOverlays(g, overlays);
}

/** Shows the canvases' buffer: as it is if it covers the screen, and otherwise between the bars and under any overlays. */
export function presentCanvas(canvas: Displayable, overlays?: readonly Overlay[]): void {
  const area = canvas.$area();
  const { width, height } = device().screen;
  const coversScreen = !overlays?.length && area.width === width && area.height === height;
  if (coversScreen) displayState().barsAreStale = false;
  else {
    if (displayState().barsAreStale) refreshBars(canvas);
    copyCanvasToScreen(area, overlays);
  }
  present(coversScreen ? canvasBuffer() : screenBuffer(), area);
}

const paintWhenDue = continuation('lcdui.paint', (): Flow<void> => {
  const state = displayState();
  state.paintEvent = null;
  if (state.shown) return paintNow(state.shown);
});

export const paintRequested = continuation('lcdui.paintRequested', paintNow);

const finishPaint = continuation('lcdui.finishPaint', (screen: Displayable) => {
  displayState().isPainting = false;
  if (isVisible(screen)) screen.$present();
});

const moveTicker = continuation('lcdui.moveTicker', (screen: Displayable): void => {
  timers().ticker = null;
  requestBars(screen);
});

const animate = continuation('lcdui.animate', (screen: Displayable): void => {
  timers().animation = null;
  requestPaint(screen);
});
