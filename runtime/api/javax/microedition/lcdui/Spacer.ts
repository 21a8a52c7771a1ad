import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import type { Size } from '../../../platform/device.ts';
import type { Command } from './Command.ts';
import { Item } from './Item.ts';

function checkedSize(width: number, height: number): Size {
  if (width < 0 || height < 0) throw new IllegalArgumentException('A size cannot be negative');
  return { width, height };
}

/** Empty space in a Form. It can have neither a label nor commands. */
export class Spacer extends Item {
  /** @internal */
  $size: Size;

  constructor(minWidth: number, minHeight: number) {
    super(null);
    this.$size = checkedSize(minWidth, minHeight);
  }

  setMinimumSize(minWidth: number, minHeight: number): void {
    this.$size = checkedSize(minWidth, minHeight);
    this.$changed();
  }

  override addCommand(_command: Command | null): void {
    throw new IllegalStateException('A Spacer cannot have commands');
  }

  override setDefaultCommand(_command: Command | null): void {
    throw new IllegalStateException('A Spacer cannot have commands');
  }

  override setLabel(_label: string | null): void {
    throw new IllegalStateException('A Spacer cannot have a label');
  }

  /** @internal */
  override $minimumSize(): Size {
    return this.$size;
  }

  /** @internal */
  override $naturalWidth(): number {
    return this.$size.width;
  }

  /** @internal */
  $heightAt(): number {
    return this.$size.height;
  }

  /** @internal */
  $draw(): void {}
}
