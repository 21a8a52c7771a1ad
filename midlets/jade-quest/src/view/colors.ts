/** The colours that the game draws with itself. They are from the palette of its pictures. */
export const Color = {
  INK: 0x1a1423,
  PANEL: 0x122c30,
  TRIM: 0x7d4a20,
  BRASS: 0xb4761f,
  GOLD: 0xf7d35a,
  LACQUER: 0x701e30,
  RED: 0xd64d35,
  BLUE: 0x3f98c0,
  JADE: 0x6ee0ac,
  PARCHMENT: 0xd3c9b6,
  TEXT: 0xeee5ce,
  WHITE: 0xffffff,
  DIM: 0x82879a,
  TRACK: 0x392e54,
} as const;
