/** An item's size: its content, with its label above. */
import type { Size } from '../../../../platform/device.ts';
import { widest, wrap } from '../drawing/line-breaking.ts';
import { contentWidth, labelFont } from '../drawing/metrics.ts';
import { clamp, type Rectangle } from '../drawing/rectangle.ts';
import type { Item } from '../Item.ts';

export const UNLOCKED = -1;

export function labelLines({ $item: { label } }: Item, width: number): string[] {
  return label?.trim() ? wrap(label.trim(), labelFont(), width) : [];
}

export function labelHeight(item: Item, width: number): number {
  const count = labelLines(item, width).length;
  return count === 0 ? 0 : count * labelFont().getHeight() + 1;
}

/** The part of an item's box that is below its label. */
export function contentBox(item: Item, box: Rectangle): Rectangle {
  const above = labelHeight(item, box.width);
  return { ...box, y: box.y + above, height: Math.max(0, box.height - above) };
}

export function minimumSize(item: Item): Size {
  const content = item.$minimumSize();
  const label = widest(labelLines(item, contentWidth()), labelFont());
  const width = Math.min(Math.max(content.width, label), contentWidth());
  return { width, height: labelHeight(item, width) + content.height };
}

export function preferredWidth(item: Item): number {
  const { lockedWidth } = item.$item;
  return clamp(lockedWidth === UNLOCKED ? item.$naturalWidth() : lockedWidth, minimumSize(item).width, contentWidth());
}

export function preferredHeight(item: Item, width = preferredWidth(item)): number {
  const { lockedHeight } = item.$item;
  const wanted = lockedHeight === UNLOCKED ? labelHeight(item, width) + item.$heightAt(width) : lockedHeight;
  return Math.max(wanted, minimumSize(item).height);
}
