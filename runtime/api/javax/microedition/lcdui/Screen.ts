import type { Flow } from '../../../core/flow.ts';
import type { Key } from '../../../platform/device.ts';
import { Displayable } from './Displayable.ts';
import { screenArea } from './display/areas.ts';
import { screenGraphics } from './display/frame.ts';
import { chooseAmong } from './display/menu.ts';
import { presentScreen, requestPaint } from './display/painting.ts';
import { assignSoftKeys, isBackCommand } from './display/soft-keys.ts';
import type { KeyPhase, PointerPhase } from './display/state.ts';
import { colors } from './drawing/colors.ts';
import { bodyFont, margin } from './drawing/metrics.ts';
import { clamp, type Rectangle } from './drawing/rectangle.ts';
import { drawScrollBar, fill, within } from './drawing/shapes.ts';
import type { Graphics } from './Graphics.ts';

interface ScreenRecord {
  /** How much of the content is above the view. */
  scroll: number;
  /** Where the finger came down, and whether it has since moved far enough to be scrolling. */
  touch: { y: number; scroll: number; isScrolling: boolean } | null;
}

export const REPEATING_KEYS: readonly Key[] = ['up', 'down', 'left', 'right', 'clear'];

/** A screen that the handset lays out, draws and scrolls. */
export abstract class Screen extends Displayable {
  /** @internal */
  readonly $screen: ScreenRecord = { scroll: 0, touch: null };

  /** @internal */
  constructor(title: string | null) {
    super();
    this.$displayable.title = title;
  }

  /** @internal */
  abstract $contentHeight(): number;

  /** @internal Draws the content, of which `view` can be seen. Both are in the content's coordinates. */
  abstract $draw(g: Graphics, view: Rectangle): void;

  /** @internal Takes the press or the repeat of a key. */
  abstract $press(key: Key): Flow<void>;

  /** @internal Takes a touch that did not scroll, in the content's coordinates. */
  $tap(_x: number, _y: number): Flow<void> {}

  /** @internal Brings the scroll position up to date before drawing. */
  $beforeDraw(): void {}

  /** @internal Says that it must be drawn again. */
  $changed(): void {
    requestPaint(this);
  }

  /** @internal */
  $refit(): void {
    this.$changed();
  }

  /** @internal */
  override $barsChanged(): void {
    this.$changed();
  }

  /** @internal */
  $area(): Rectangle {
    return screenArea(Boolean(this.$displayable.title), this.$displayable.ticker !== null);
  }

  /** @internal The part of the content that can be seen. */
  $view(): Rectangle {
    const area = this.$area();
    this.$screen.scroll = clamp(this.$screen.scroll, 0, this.$contentHeight() - area.height);
    return { ...area, y: this.$screen.scroll };
  }

  /** @internal How far one press of a key scrolls. */
  $scrollStep(): number {
    const line = bodyFont().getHeight();
    return line * Math.max(1, Math.floor(this.$area().height / 3 / line));
  }

  /** @internal */
  $scrollBy(distance: number): void {
    const { y, height } = this.$view();
    this.$screen.scroll = clamp(y + distance, 0, this.$contentHeight() - height);
    if (this.$screen.scroll !== y) requestPaint(this);
  }

  /** @internal Scrolls a step if the key is up or down. */
  $scrollWith(key: Key): void {
    if (key === 'up' || key === 'down') this.$scrollBy(key === 'up' ? -this.$scrollStep() : this.$scrollStep());
  }

  /** @internal Scrolls as little as will show a band of the content, or its top if it is too tall. */
  $reveal(top: number, height: number): void {
    const view = this.$view();
    this.$screen.scroll = Math.min(top, Math.max(view.y, top + height - view.height));
  }

  /** @internal The select key, if the content ignores it. It acts as the left soft key, but never goes back or exits. */
  $pressSelect(): Flow<void> {
    const { soft1 } = assignSoftKeys(this.$offers());
    if (!soft1.every(isBackCommand)) return chooseAmong(this, soft1);
  }

  /** @internal */
  $paint(): Flow<void> {
    this.$drawAll();
  }

  /** @internal */
  $drawAll(): void {
    this.$beforeDraw();
    const area = this.$area();
    const view = this.$view();
    const g = screenGraphics();
    fill(g, area, colors().background);
    within(g, area, () => {
      g.translate(0, area.y - view.y);
      this.$draw(g, view);
      g.translate(0, view.y - area.y);
    });
    drawScrollBar(g, area, view.y, this.$contentHeight());
  }

  /** @internal */
  $present(): void {
    presentScreen(this);
  }

  /** @internal */
  $key(phase: KeyPhase, key: Key): Flow<void> {
    if (phase === 'pressed' || (phase === 'repeated' && REPEATING_KEYS.includes(key))) return this.$press(key);
  }

  /** @internal */
  $pointer(phase: PointerPhase, x: number, y: number): Flow<void> {
    const { scroll } = this.$screen;
    if (phase === 'pressed') this.$screen.touch = { y, scroll, isScrolling: false };
    const { touch } = this.$screen;
    if (!touch) return;
    touch.isScrolling ||= Math.abs(y - touch.y) > 2 * margin();
    if (touch.isScrolling) this.$scrollBy(touch.scroll + touch.y - y - scroll);
    else if (phase === 'released') return this.$tap(x, y + scroll);
  }
}
