/** The few colours that are drawn by code. They come from the palette of the pictures. */
export const COLORS = {
  ink: 0x090718,
  panel: 0x141446,
  edge: 0x1f4ca6,
  bar: 0x1b2a72,
  dim: 0x8490b0,
  text: 0xc2ebee,
  gold: 0xffb938,
  pale: 0xfff6c2,
  mint: 0x7df0d2,
  aim: 0x26c4b8,
  warning: 0xe07ad8,
  danger: 0xe0356a,
} as const;
