import { screenPosition } from '../../../core/context.ts';
import { call, type Flow, type Pending } from '../../../core/flow.ts';
import type { Key, Size } from '../../../platform/device.ts';
import type { Command } from './Command.ts';
import type { CommandListener } from './CommandListener.ts';
import { requestBars } from './display/painting.ts';
import { type Offer, offersOf } from './display/soft-keys.ts';
import { isVisible, type KeyPhase, type PointerPhase } from './display/state.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import type { Ticker } from './Ticker.ts';

interface DisplayableRecord {
  title: string | null;
  ticker: Ticker | null;
  commands: Command[];
  listener: CommandListener | null;
  /** The size that was last reported to the suite, or the initial size. */
  knownSize: Size | null;
  /** The position of the screen that it was laid out for. */
  isTurned?: boolean;
}

/** Something that can fill the display, with a title, a ticker and commands. */
export abstract class Displayable {
  /** @internal */
  readonly $displayable: DisplayableRecord = {
    title: null,
    ticker: null,
    commands: [],
    listener: null,
    knownSize: null,
    isTurned: screenPosition().isTurned,
  };

  getTitle(): string | null {
    return this.$displayable.title;
  }

  setTitle(title: string | null): void {
    if (title === this.$displayable.title) return;
    this.$displayable.title = title;
    this.$barsChanged();
  }

  getTicker(): Ticker | null {
    return this.$displayable.ticker;
  }

  setTicker(ticker: Ticker | null): void {
    if (ticker === this.$displayable.ticker) return;
    this.$displayable.ticker = ticker;
    this.$barsChanged();
  }

  /** Whether it is on the screen now: current, in the foreground, and not under a menu. */
  isShown(): boolean {
    return isVisible(this);
  }

  /** Adding a command twice has no effect. */
  addCommand(command: Command): void {
    if (this.$displayable.commands.includes(command)) return;
    this.$displayable.commands.push(command);
    this.$barsChanged();
  }

  removeCommand(command: Command | null): void {
    const { commands } = this.$displayable;
    if (!command || !commands.includes(command)) return;
    commands.splice(commands.indexOf(command), 1);
    this.$barsChanged();
  }

  setCommandListener(listener: CommandListener | null): void {
    this.$displayable.listener = listener;
  }

  /** The width that is left for content. */
  getWidth(): number {
    return this.$area().width;
  }

  /** The height that is left for content. */
  getHeight(): number {
    return this.$area().height;
  }

  /** Called when the room for content has changed, before the next paint. */
  sizeChanged(_width: number, _height: number): void {}

  /** @internal Where its content is on the screen. */
  abstract $area(): Rectangle;

  /** @internal Draws at least the damaged part of the content. */
  abstract $paint(damage: Rectangle): Flow<void>;

  /** @internal Puts what was last painted on the display, with the bars. */
  abstract $present(): void;

  /** @internal */
  abstract $key(phase: KeyPhase, key: Key): Flow<void>;

  /** @internal The position is relative to `$area`. */
  abstract $pointer(phase: PointerPhase, x: number, y: number): Flow<void>;

  /** @internal Whether the user is editing text here. */
  $takesText(): boolean {
    return false;
  }

  /** @internal Takes text from a full keyboard. */
  $type(_text: string): Flow<void> {}

  /** @internal */
  $show(): Flow<void> {}

  /** @internal */
  $hide(): Flow<void> {}

  /** @internal Makes sure that the screen's buffer holds what was last painted, for a menu to lie on. */
  $drawBackdrop(): void {}

  /** @internal A few letters for the middle of the soft-key bar. */
  $hint(): string {
    return '';
  }

  /** @internal */
  $barsChanged(): void {
    requestBars(this);
  }

  /** @internal The commands that the user can choose now, most important first. */
  $offers(): Offer[] {
    return offersOf(this.$displayable.commands);
  }

  /** @internal Whether the soft keys invoke commands. */
  $takesCommands(): boolean {
    return true;
  }

  /** @internal */
  $invoke({ command }: Offer): Flow<void> {
    const { listener } = this.$displayable;
    if (listener) return call('CommandListener', listener, 'commandAction', command, this);
  }

  /** @internal Lays it out again for a screen that has turned. */
  abstract $refit(): void;

  /** @internal */
  $followScreen(): void {
    const { isTurned } = screenPosition();
    if (isTurned === Boolean(this.$displayable.isTurned)) return;
    this.$displayable.isTurned = isTurned;
    this.$refit();
  }

  /** @internal The call of `sizeChanged`, if the size has changed. */
  $reportSize(): Pending<void> | null {
    this.$followScreen();
    const { width, height } = this.$area();
    const { knownSize } = this.$displayable;
    if (knownSize?.width === width && knownSize.height === height) return null;
    this.$displayable.knownSize = { width, height };
    return knownSize && call('Displayable', this as Displayable, 'sizeChanged', width, height);
  }
}
