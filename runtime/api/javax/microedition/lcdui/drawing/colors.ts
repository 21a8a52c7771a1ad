import { device } from '../../../../core/context.ts';
import { type Palette, paletteOf } from '../theme.ts';

export function colors(): Palette {
  return paletteOf(device());
}
