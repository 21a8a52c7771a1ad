/** What Canvas and CustomItem both declare. */
export const INPUT_CALLBACKS = [
  'void keyPressed(int)',
  'void keyRepeated(int)',
  'void keyReleased(int)',
  'void pointerPressed(int, int)',
  'void pointerDragged(int, int)',
  'void pointerReleased(int, int)',
  'void showNotify()',
  'void hideNotify()',
] as const;
