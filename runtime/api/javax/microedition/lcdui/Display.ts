import { device, platform, slot } from '../../../core/context.ts';
import { post } from '../../../core/events.ts';
import { call, continuation } from '../../../core/flow.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import type { Runnable } from '../../../java/lang/Runnable.ts';
import { hasColor } from '../../../platform/device.ts';
import type { MIDlet } from '../midlet/MIDlet.ts';
import { Alert } from './Alert.ts';
import type { Displayable } from './Displayable.ts';
import { displayState } from './display/state.ts';
import { requestScreen } from './display/switching.ts';
import { colors } from './drawing/colors.ts';
import { alertIconSize, bodyFont } from './drawing/metrics.ts';
import { Graphics } from './Graphics.ts';
import type { Item } from './Item.ts';
import type { Palette } from './theme.ts';

/** In the order of the `COLOR_` constants. */
const SCHEME = ['background', 'text', 'highlight', 'highlightedText', 'border', 'highlight'] as const;

const theDisplay = slot('theDisplay', () => new Display());

const runSerially = continuation('lcdui.callSerially', (task: Runnable) => call('Runnable', task, 'run'));

function mayStartEffect(duration: number): boolean {
  if (duration < 0) throw new IllegalArgumentException('The duration is negative');
  return displayState().foreground;
}

function bestImageSize(imageType: number): number {
  if (imageType === Display.ALERT) return alertIconSize();
  if (imageType === Display.LIST_ELEMENT || imageType === Display.CHOICE_GROUP_ELEMENT) return bodyFont().getHeight();
  throw new IllegalArgumentException(`${imageType} is not an image type`);
}

/** An alert that was never shown, or is being shown again, passes on the screen that it would have returned to. */
function screenToReturnTo(alert: Alert): Displayable | null {
  const { requested, current } = displayState();
  const handsOn = requested instanceof Alert && (requested === alert || requested !== current);
  return handsOn ? requested.$record.next : requested;
}

/** The handset's screen, as one MIDlet sees it. */
export class Display {
  static readonly LIST_ELEMENT = 1;
  static readonly CHOICE_GROUP_ELEMENT = 2;
  static readonly ALERT = 3;

  static readonly COLOR_BACKGROUND = 0;
  static readonly COLOR_FOREGROUND = 1;
  static readonly COLOR_HIGHLIGHTED_BACKGROUND = 2;
  static readonly COLOR_HIGHLIGHTED_FOREGROUND = 3;
  static readonly COLOR_BORDER = 4;
  static readonly COLOR_HIGHLIGHTED_BORDER = 5;

  static getDisplay(_midlet: MIDlet): Display {
    return theDisplay();
  }

  /** The screen that was last made current, which may not be shown yet. */
  getCurrent(): Displayable | null {
    return displayState().requested;
  }

  /** Asks for a screen to be shown after the current event. `null` changes nothing. */
  setCurrent(next: Displayable | null): void;
  /** Shows an alert, and then `next`, which must not be an alert. */
  setCurrent(alert: Alert, next: Displayable): void;
  setCurrent(screen: Displayable | null, next?: Displayable): void {
    if (screen instanceof Alert) {
      const following = next ?? screenToReturnTo(screen);
      if (following instanceof Alert) throw new IllegalArgumentException('An Alert cannot be followed by an Alert');
      screen.$record.next = following;
    }
    if (screen) requestScreen(screen);
  }

  /** Makes the item's Form current, scrolled to the item and with the focus on it. */
  setCurrentItem(item: Item): void {
    const { form } = item.$item;
    if (!form) throw new IllegalStateException('The item is not in a Form');
    form.$goTo(item);
    requestScreen(form);
  }

  /** Runs a task between events, after any repaint that has been asked for. */
  callSerially(task: Runnable): void {
    post(runSerially, task);
  }

  /** Flashes for so many milliseconds; 0 stops it. Returns false, and does nothing, in the background. */
  flashBacklight(duration: number): boolean {
    if (!mayStartEffect(duration)) return false;
    platform().suite.flashBacklight(duration);
    return true;
  }

  /** Vibrates for so many milliseconds; 0 stops it. Returns false, and does nothing, in the background. */
  vibrate(duration: number): boolean {
    if (!mayStartEffect(duration)) return false;
    platform().suite.vibrate(duration);
    return true;
  }

  isColor(): boolean {
    return hasColor(device());
  }

  numColors(): number {
    return 1 << device().colorBits;
  }

  numAlphaLevels(): number {
    return device().alphaLevels;
  }

  /** One of the colours of the handset's own screens, by its `COLOR_` constant. */
  getColor(colorSpecifier: number): number {
    const name: keyof Palette | undefined = SCHEME[colorSpecifier];
    if (name === undefined) throw new IllegalArgumentException(`${colorSpecifier} is not a colour specifier`);
    return colors()[name];
  }

  getBorderStyle(_highlighted: boolean): number {
    return Graphics.SOLID;
  }

  getBestImageWidth(imageType: number): number {
    return bestImageSize(imageType);
  }

  getBestImageHeight(imageType: number): number {
    return bestImageSize(imageType);
  }
}
