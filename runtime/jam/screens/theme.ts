import {
  barPadding,
  isShort,
  MARGIN_DIVISOR,
  type Palette,
  paletteOf,
} from '../../api/javax/microedition/lcdui/theme.ts';
import { type BitmapFont, Fonts } from '../../graphics/text/fonts.ts';
import type { Assets } from '../../kernel/assets.ts';
import { hasColor, type Profile } from '../../kernel/profile.ts';
import { type Messages, messagesIn } from './messages.ts';

/** The messages, colours, fonts and dimensions of the phone's screens on one handset. The bars match those of `lcdui`. */
export interface Theme {
  readonly messages: Messages;
  readonly colors: Palette;
  readonly hasColor: boolean;
  readonly width: number;
  readonly height: number;
  readonly fonts: Readonly<Record<'small' | 'smallBold' | 'body' | 'bold', BitmapFont>>;
  readonly margin: number;
  readonly barPadding: number;
  readonly barHeight: number;
  /** Between the two bars. */
  readonly bodyHeight: number;
  readonly iconSide: number;
  readonly rowHeight: number;
  readonly scrollBarWidth: number;
  /** The end of a row that opens its options when tapped; 0 without a touch screen. */
  readonly dotsWidth: number;
}

export function themeOf(profile: Profile, assets: Assets, locale: string): Theme {
  const { width, height } = profile.screen;
  const { small, medium } = profile.fonts;
  const all = new Fonts(assets);
  // A handset's small and medium sizes may be so close that they get the same font, but captions must look smaller.
  const caption = Math.min(small, medium - 3);
  const fonts = {
    small: all.get(caption),
    smallBold: all.get(caption, { bold: true }),
    body: all.get(medium),
    bold: all.get(medium, { bold: true }),
  };
  const margin = Math.max(2, Math.floor(Math.min(width, height) / MARGIN_DIVISOR));
  const padding = barPadding(profile.screen);
  const barHeight = fonts.bold.height + 2 * padding;
  const bodyHeight = Math.max(1, height - 2 * barHeight);
  const iconSide = Math.ceil((fonts.body.height + fonts.small.height) / 4) * 4;
  // Rows are stretched so that a whole number of them fills the body.
  const rowGap = isShort(profile.screen) ? 0 : 2 * margin;
  const rowsShown = Math.max(1, Math.floor(bodyHeight / (iconSide + rowGap)));
  return {
    messages: messagesIn(locale),
    colors: paletteOf(profile),
    hasColor: hasColor(profile),
    width,
    height,
    fonts,
    margin,
    barPadding: padding,
    barHeight,
    bodyHeight,
    iconSide,
    rowHeight: Math.max(iconSide, Math.floor(bodyHeight / rowsShown)),
    scrollBarWidth: Math.max(2, margin - 1),
    dotsWidth: profile.keypad.touch ? iconSide : 0,
  };
}
