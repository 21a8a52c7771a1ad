import { device } from '../../../../core/context.ts';
import { Font } from '../Font.ts';
import { barPadding, MARGIN_DIVISOR } from '../theme.ts';

export function bodyFont(): Font {
  return Font.getDefaultFont();
}

export function barFont(): Font {
  return Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM);
}

export function labelFont(): Font {
  return Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_SMALL);
}

export function smallFont(): Font {
  return Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
}

/** The unit of every gap and inset. */
export function margin(): number {
  const { width, height } = device().screen;
  return Math.max(2, Math.floor(Math.min(width, height) / MARGIN_DIVISOR));
}

export function barHeight(): number {
  return barFont().getHeight() + 2 * barPadding(device().screen);
}

export function tickerHeight(): number {
  return smallFont().getHeight() + 2;
}

/** A row of a list or a menu that holds one line of text. */
export function rowHeight(): number {
  return bodyFont().getHeight() + 2 * margin() - 2;
}

export function alertIconSize(): number {
  return 2 * bodyFont().getHeight();
}

/** The space at each side of a screen's content. The scroll bar runs in the right one. */
export function gutter(): number {
  return margin() + 2;
}

export function contentWidth(): number {
  return device().screen.width - 2 * gutter();
}

/** The height of a text field, a pop-up or a button that holds one line. */
export function fieldHeight(): number {
  return bodyFont().getHeight() + 2 * margin();
}
