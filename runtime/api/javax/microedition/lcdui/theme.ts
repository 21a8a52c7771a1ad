/** The look of the handset's own screens. Colours are 0xRRGGBB. */
export const COLORS = {
  background: 0xf5f7fa,
  text: 0x17202e,
  /** Labels, hints, and whatever cannot be changed. */
  mutedText: 0x5a6678,
  /** The inside of a field or a menu. */
  surface: 0xffffff,
  border: 0x9aa6b8,
  /** Rules between rows, and the tracks of gauges and scroll bars. */
  divider: 0xdde3ec,
  highlight: 0x1f66d0,
  highlightedText: 0xffffff,
  /** Behind the item that has the focus. */
  focus: 0xdde9fc,
  bar: 0x1b2a44,
  barText: 0xffffff,
  barMutedText: 0xa9b8d1,
  ticker: 0xfff1c2,
  success: 0x23914b,
  warning: 0xe08a00,
  error: 0xd0342c,
} as const;

/** The title and soft-key bars are as high as the medium font, plus this above and below. Their text is bold. */
export const BAR_PADDING = 2;

/** Margins are the screen's shorter side divided by this: 2 pixels at 128, 4 at 240 and 6 at 360. */
export const MARGIN_DIVISOR = 60;
