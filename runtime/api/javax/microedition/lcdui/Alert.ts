import { slot } from '../../../core/context.ts';
import { cancel, post, type QueuedEvent } from '../../../core/events.ts';
import { continuation, type Flow } from '../../../core/flow.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import type { Key } from '../../../platform/device.ts';
import type { AlertType } from './AlertType.ts';
import { drawAlert } from './alert/alert-drawing.ts';
import { layOutAlert } from './alert/alert-layout.ts';
import { Command } from './Command.ts';
import type { Displayable } from './Displayable.ts';
import { captions } from './display/captions.ts';
import { type Offer, offersOf, systemCommand } from './display/soft-keys.ts';
import { displayState, isVisible } from './display/state.ts';
import { requestScreen } from './display/switching.ts';
import { type Picture, pictureOf } from './drawing/picture.ts';
import type { Rectangle } from './drawing/rectangle.ts';
import type { Gauge } from './Gauge.ts';
import type { Graphics } from './Graphics.ts';
import type { Image } from './Image.ts';
import { UNLOCKED } from './items/item-size.ts';
import { Screen } from './Screen.ts';

interface AlertRecord {
  text: string | null;
  picture: Picture | null;
  type: AlertType | null;
  indicator: Gauge | null;
  timeout: number;
  timer: QueuedEvent | null;
  /** The screen that the default listener switches to. */
  next: Displayable | null;
}

const DEFAULT_TIMEOUT_MS = 2000;

const dismissCommand = slot('dismissCommand', () => systemCommand(captions().ok, Command.OK));

const timeOut = continuation('lcdui.alertTimeOut', (alert: Alert): Flow<void> => {
  if (displayState().requested === alert && !alert.$isModal()) return alert.$invoke(alert.$offers()[0]);
});

function canIndicate({ $item: item, $record }: Gauge): boolean {
  const isPlain =
    item.label === null && item.layout === 0 && item.lockedWidth === UNLOCKED && item.lockedHeight === UNLOCKED;
  return isPlain && !$record.isInteractive && !item.form && !item.alert && !item.listener && item.commands.length === 0;
}

/** A message that is shown for a time, or until it is dismissed. With no listener, the next screen then follows. */
export class Alert extends Screen {
  static readonly FOREVER = -2;

  /** The command that an alert has while it has no others. */
  static get DISMISS_COMMAND(): Command {
    return dismissCommand();
  }

  /** @internal */
  readonly $record: AlertRecord;

  constructor(
    title: string | null,
    text: string | null = null,
    image: Image | null = null,
    type: AlertType | null = null,
  ) {
    super(title);
    const picture = pictureOf(image);
    this.$record = { text, picture, type, indicator: null, timeout: DEFAULT_TIMEOUT_MS, timer: null, next: null };
  }

  getDefaultTimeout(): number {
    return DEFAULT_TIMEOUT_MS;
  }

  /** `FOREVER`, whatever was set, if the alert has to scroll or has two commands or more. */
  getTimeout(): number {
    return this.$isModal() ? Alert.FOREVER : this.$record.timeout;
  }

  /** @param time Milliseconds, or `FOREVER`. When they are up, the alert's one command is invoked. */
  setTimeout(time: number): void {
    if (time <= 0 && time !== Alert.FOREVER) throw new IllegalArgumentException(`${time} is not a timeout`);
    this.$record.timeout = time;
    this.$stopTimer();
    this.$changed();
  }

  getString(): string | null {
    return this.$record.text;
  }

  setString(text: string | null): void {
    this.$record.text = text;
    this.$changed();
  }

  getImage(): Image | null {
    return this.$record.picture?.source ?? null;
  }

  /** A mutable image is shown as it is now. */
  setImage(image: Image | null): void {
    this.$record.picture = pictureOf(image);
    this.$changed();
  }

  getType(): AlertType | null {
    return this.$record.type;
  }

  setType(type: AlertType | null): void {
    this.$record.type = type;
    this.$changed();
  }

  getIndicator(): Gauge | null {
    return this.$record.indicator;
  }

  /** The gauge must be non-interactive, in no other screen, and without label, commands, layout or locked size. */
  setIndicator(indicator: Gauge | null): void {
    const record = this.$record;
    if (indicator === record.indicator) return;
    if (indicator && !canIndicate(indicator)) throw new IllegalArgumentException('This gauge cannot be an indicator');
    if (record.indicator) record.indicator.$item.alert = null;
    if (indicator) indicator.$item.alert = this;
    record.indicator = indicator;
    this.$changed();
  }

  override addCommand(command: Command): void {
    if (command !== dismissCommand()) super.addCommand(command);
  }

  /** @internal */
  $isModal(): boolean {
    const scrolls = this.$contentHeight() > this.$area().height;
    return this.$record.timeout === Alert.FOREVER || this.$displayable.commands.length > 1 || scrolls;
  }

  /** @internal */
  $stopTimer(): void {
    cancel(this.$record.timer);
    this.$record.timer = null;
  }

  /** @internal The time runs from the first frame in which the alert is not modal. */
  override $beforeDraw(): void {
    if (this.$isModal()) this.$stopTimer();
    else if (isVisible(this)) this.$record.timer ??= post(timeOut, this as Alert, this.$record.timeout);
  }

  /** @internal */
  override $show(): void {
    this.$record.type?.$sound();
  }

  /** @internal */
  override $hide(): void {
    this.$stopTimer();
    if (displayState().requested !== this) this.$screen.scroll = 0;
  }

  /** @internal */
  $contentHeight(): number {
    return layOutAlert(this).height;
  }

  /** @internal */
  $draw(g: Graphics, view: Rectangle): void {
    drawAlert(g, this, view);
  }

  /** @internal */
  override $offers(): Offer[] {
    const { commands } = this.$displayable;
    return offersOf(commands.length > 0 ? commands : [dismissCommand()]);
  }

  /** @internal */
  override $invoke(offer: Offer): Flow<void> {
    cancel(this.$record.timer);
    if (this.$displayable.listener) return super.$invoke(offer);
    if (displayState().requested === this) requestScreen(this.$record.next);
  }

  /** @internal */
  $press(key: Key): Flow<void> {
    if (key === 'fire') return this.$pressSelect();
    this.$scrollWith(key);
  }

  /** @internal */
  override $tap(): Flow<void> {
    if (this.$displayable.commands.length === 0) return this.$pressSelect();
  }
}
