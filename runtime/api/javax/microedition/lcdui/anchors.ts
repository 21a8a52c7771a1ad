import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';

export const HCENTER = 1;
export const VCENTER = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const TOP = 16;
export const BOTTOM = 32;
export const BASELINE = 64;

const HORIZONTAL = LEFT | HCENTER | RIGHT;

/** @param middle What may stand between top and bottom: `VCENTER` for an image, `BASELINE` for text. */
export function isAnchor(anchor: number, middle: number): boolean {
  const across = anchor & HORIZONTAL;
  const down = anchor & ~HORIZONTAL;
  const hasColumn = across === LEFT || across === HCENTER || across === RIGHT;
  const hasRow = down === TOP || down === middle || down === BOTTOM;
  return anchor === 0 || (hasColumn && hasRow);
}

export function checkAnchor(anchor: number, middle: number): void {
  if (!isAnchor(anchor, middle)) throw new IllegalArgumentException(`${anchor} is not an anchor`);
}

/** How many halves of a box's width lie to the left of its anchor. */
export function halvesLeftOf(anchor: number): number {
  if (anchor & HCENTER) return 1;
  return anchor & RIGHT ? 2 : 0;
}

export function leftOf(x: number, width: number, anchor: number): number {
  return x - ((width * halvesLeftOf(anchor)) >> 1);
}

export function topOf(y: number, height: number, anchor: number): number {
  if (anchor & VCENTER) return y - (height >> 1);
  return anchor & BOTTOM ? y - height : y;
}
