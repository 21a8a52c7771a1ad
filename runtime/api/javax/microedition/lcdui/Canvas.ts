import { device } from '../../../core/context.ts';
import { call, complete, type Flow } from '../../../core/flow.ts';
import type { Key } from '../../../platform/device.ts';
import { Displayable } from './Displayable.ts';
import { canvasArea, hidesEmptyBars } from './display/areas.ts';
import { KEY_CALLBACKS, POINTER_CALLBACKS } from './display/callbacks.ts';
import { editorAmong, type Overlay } from './display/extensions.ts';
import { canvasBuffer, freshGraphics } from './display/frame.ts';
import { gameActionOfCode, keyCodeOf, keyCodeOfGameAction, nameOfCode } from './display/keypad.ts';
import { copyCanvasToScreen, isPaintOutstanding, paintNow, presentCanvas, requestPaint } from './display/painting.ts';
import type { KeyPhase, PointerPhase } from './display/state.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import type { Graphics } from './Graphics.ts';

/** A screen that the application draws itself, and that receives every key and touch. */
export abstract class Canvas extends Displayable {
  static readonly UP = 1;
  static readonly LEFT = 2;
  static readonly RIGHT = 5;
  static readonly DOWN = 6;
  static readonly FIRE = 8;
  static readonly GAME_A = 9;
  static readonly GAME_B = 10;
  static readonly GAME_C = 11;
  static readonly GAME_D = 12;

  static readonly KEY_POUND = 35;
  static readonly KEY_STAR = 42;
  static readonly KEY_NUM0 = 48;
  static readonly KEY_NUM1 = 49;
  static readonly KEY_NUM2 = 50;
  static readonly KEY_NUM3 = 51;
  static readonly KEY_NUM4 = 52;
  static readonly KEY_NUM5 = 53;
  static readonly KEY_NUM6 = 54;
  static readonly KEY_NUM7 = 55;
  static readonly KEY_NUM8 = 56;
  static readonly KEY_NUM9 = 57;

  /** @internal */
  readonly $canvas = { isFullScreen: false, area: canvasArea(hidesEmptyBars()) };
  /** @internal From the top one down. */
  declare $overlays?: Overlay[];

  constructor() {
    super();
    this.$displayable.knownSize = this.$canvas.area;
  }

  /** Draws every pixel within the clip of `g`. Ask for a call with `repaint`. */
  abstract paint(g: Graphics): void;

  /** Asks for `paint` to be called soon. Requests that are still waiting are merged. */
  repaint(): void;
  repaint(x: number, y: number, width: number, height: number): void;
  repaint(x?: number, y = 0, width = 0, height = 0): void {
    requestPaint(this, x === undefined ? undefined : { x, y, width, height });
  }

  /** Executes any requested repaint before it returns. */
  serviceRepaints(): void {
    if (isPaintOutstanding(this)) complete(paintNow(this));
  }

  /** Hides or shows the title and the soft keys' labels, and resizes the canvas. Commands keep working. */
  setFullScreenMode(mode: boolean): void {
    if (mode === this.$canvas.isFullScreen) return;
    this.$canvas.isFullScreen = mode;
    this.$barsChanged();
    requestPaint(this);
  }

  /** The game action of a key, such as `Canvas.UP`, or 0 if it has none. */
  getGameAction(keyCode: number): number {
    return gameActionOfCode(keyCode);
  }

  /** The code of one of the keys that have the game action. */
  getKeyCode(gameAction: number): number {
    return keyCodeOfGameAction(gameAction);
  }

  getKeyName(keyCode: number): string {
    return nameOfCode(keyCode);
  }

  hasPointerEvents(): boolean {
    return device().keypad.touch;
  }

  hasPointerMotionEvents(): boolean {
    return device().keypad.touch;
  }

  hasRepeatEvents(): boolean {
    return true;
  }

  isDoubleBuffered(): boolean {
    return true;
  }

  /** Called for every key, except a soft key that has a command. */
  keyPressed(_keyCode: number): void {}

  keyRepeated(_keyCode: number): void {}

  keyReleased(_keyCode: number): void {}

  pointerPressed(_x: number, _y: number): void {}

  pointerDragged(_x: number, _y: number): void {}

  pointerReleased(_x: number, _y: number): void {}

  /** Called just before the canvas appears. A paint of all of it follows. */
  showNotify(): void {}

  /** Called when another screen, a menu or a call has taken its place. */
  hideNotify(): void {}

  /** @internal */
  $area(): Rectangle {
    return this.$canvas.area;
  }

  /** @internal */
  override $barsChanged(): void {
    const { isFullScreen, area: before } = this.$canvas;
    const area = canvasArea(isFullScreen || (hidesEmptyBars() && this.$displayable.commands.length === 0));
    this.$canvas.area = area;
    super.$barsChanged();
    if (area.width !== before.width || area.height !== before.height) requestPaint(this);
  }

  /** @internal */
  $refit(): void {
    this.$barsChanged();
  }

  /** @internal */
  $paint(damage: Rectangle): Flow<void> {
    // Games widen the clip again with setClip, so only the canvas's edges are a hard limit.
    const g = freshGraphics(canvasBuffer(), { ...this.$area(), x: 0, y: 0 });
    g.setClip(damage.x, damage.y, damage.width, damage.height);
    return call('Canvas', this as Canvas, 'paint', g);
  }

  /** @internal */
  $present(): void {
    presentCanvas(this, this.$overlays);
  }

  /** @internal */
  $key(phase: KeyPhase, key: Key): Flow<void> {
    if (!this.$overlayTakes(phase, key)) return call('Canvas', this as Canvas, KEY_CALLBACKS[phase], keyCodeOf(key));
  }

  /** @internal */
  $overlayTakes(phase: KeyPhase, key: Key): boolean {
    return this.$overlays?.some((overlay) => overlay.$key(phase, key)) ?? false;
  }

  /** @internal */
  override $takesText(): boolean {
    return editorAmong(this.$overlays) !== undefined;
  }

  /** @internal */
  override $type(text: string): void {
    editorAmong(this.$overlays)?.$type(text);
  }

  /** @internal */
  override $hint(): string {
    return editorAmong(this.$overlays)?.$hint() ?? '';
  }

  /** @internal */
  $pointer(phase: PointerPhase, x: number, y: number): Flow<void> {
    if (this.$overlays?.some((overlay) => overlay.$pointer(phase, x, y))) return;
    return call('Canvas', this as Canvas, POINTER_CALLBACKS[phase], x, y);
  }

  /** @internal */
  override $show(): Flow<void> {
    return call('Canvas', this as Canvas, 'showNotify');
  }

  /** @internal */
  override $hide(): Flow<void> {
    return call('Canvas', this as Canvas, 'hideNotify');
  }

  /** @internal */
  override $drawBackdrop(): void {
    copyCanvasToScreen(this.$area(), this.$overlays);
  }

  /** @internal Some games add commands only for their labels, and read the keys themselves. */
  override $takesCommands(): boolean {
    return this.$displayable.listener !== null;
  }
}
