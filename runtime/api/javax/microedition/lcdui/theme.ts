/** The look of the handset's own screens. Colours are 0xRRGGBB. */
import { type Device, hasColor, type Size } from '../../../platform/device.ts';

const IN_COLOR = {
  background: 0xf5f7fa,
  text: 0x17202e,
  /** Labels, hints, and whatever cannot be changed. */
  mutedText: 0x5a6678,
  /** The inside of a field or a menu. */
  surface: 0xffffff,
  border: 0x9aa6b8,
  /** Rules between rows, and the tracks of scroll bars. */
  divider: 0xdde3ec,
  /** The part of a gauge that is not filled. */
  track: 0x9aa6b8,
  highlight: 0x1f66d0,
  highlightedText: 0xffffff,
  /** Behind the item that has the focus. */
  focus: 0xdde9fc,
  focusBorder: 0xdde9fc,
  bar: 0x1b2a44,
  /** The line between a bar and the content, and the border of a menu. */
  barEdge: 0x1b2a44,
  barText: 0xffffff,
  barMutedText: 0xa9b8d1,
  ticker: 0xfff1c2,
  success: 0x23914b,
  warning: 0xe08a00,
  error: 0xd0342c,
};

export type Palette = Readonly<typeof IN_COLOR>;

const [BLACK, WHITE] = [0x000000, 0xffffff];

/** Lines take the place of tints, and only the highlight is white on black. */
const IN_BLACK_AND_WHITE: Palette = {
  background: WHITE,
  text: BLACK,
  mutedText: BLACK,
  surface: WHITE,
  border: BLACK,
  divider: WHITE,
  track: WHITE,
  highlight: BLACK,
  highlightedText: WHITE,
  focus: WHITE,
  focusBorder: BLACK,
  bar: WHITE,
  barEdge: BLACK,
  barText: BLACK,
  barMutedText: BLACK,
  ticker: WHITE,
  success: BLACK,
  warning: BLACK,
  error: BLACK,
};

export function paletteOf(device: Pick<Device, 'colorBits'>): Palette {
  return hasColor(device) ? IN_COLOR : IN_BLACK_AND_WHITE;
}

/** Whether the screen holds so few lines that there is no room for padding. */
export const isShort = ({ height }: Size): boolean => height < 96;

/** The title and soft-key bars are as high as the medium font, plus this above and below. Their text is bold. */
export const barPadding = (screen: Size): number => (isShort(screen) ? 1 : 2);

/** Where a line is drawn above the soft keys, their labels move down by its width. */
export const softKeyDrop = ({ bar, barEdge }: Palette): number => (bar === barEdge ? 0 : 1);

/** Margins are the screen's shorter side divided by this: 2 pixels at 128, 4 at 240 and 6 at 360. */
export const MARGIN_DIVISOR = 60;
