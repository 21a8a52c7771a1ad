/** The calls that a quirk changes. `kernel/quirks.ts` describes each quirk. */
import { Display, Graphics, type Image, type MIDlet } from '../../../api/index.ts';
import { checkAnchor, leftOf, topOf } from '../../../api/javax/microedition/lcdui/anchors.ts';
import { FLIPS_X, FLIPS_Y, SWAPS_AXES } from '../../../api/javax/microedition/lcdui/transforms.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';

export function getDisplay(midlet: MIDlet | null): Display {
  if (midlet === null && !currentMachine().system.hasQuirk('acceptNullMidlet')) throw exception('NullPointerException');
  // A suite has one display, whichever MIDlet asks.
  return Display.getDisplay(midlet as MIDlet);
}

/** Whether there is an image to draw. */
export function isDrawable(image: Image | null): image is Image {
  if (image === null && !currentMachine().system.hasQuirk('ignoreNullImage')) throw exception('NullPointerException');
  return image !== null;
}

export function drawRegion(
  g: Graphics,
  image: Image | null,
  sourceX: number,
  sourceY: number,
  width: number,
  height: number,
  transform: number,
  x: number,
  y: number,
  anchor: number,
): void {
  if (!isDrawable(image)) return;
  if (!currentMachine().system.hasQuirk('clipImageRegion')) {
    g.drawRegion(image, sourceX, sourceY, width, height, transform, x, y, anchor);
    return;
  }
  checkAnchor(anchor, Graphics.VCENTER);
  const across = within(image.getWidth(), sourceX, width, transform & FLIPS_X);
  const down = within(image.getHeight(), sourceY, height, transform & FLIPS_Y);
  if (across.length <= 0 || down.length <= 0) return;
  const [columns, rows] = transform & SWAPS_AXES ? [down, across] : [across, down];
  const left = leftOf(x, columns.asked, anchor) + columns.inset;
  const top = topOf(y, rows.asked, anchor) + rows.inset;
  g.drawRegion(image, across.start, down.start, across.length, down.length, transform, left, top, 0);
}

/** The part of a span that is in the image, and how far it lies from the edge of the whole span once that is flipped. */
function within(size: number, from: number, asked: number, flip: number) {
  const start = Math.max(0, from);
  const end = Math.min(size, from + asked);
  return { start, length: end - start, asked, inset: flip ? from + asked - end : start - from };
}
