/** What Canvas and CustomItem both declare. */
export const INPUT_CALLBACKS = [
  'protected void keyPressed(int keyCode)',
  'protected void keyRepeated(int keyCode)',
  'protected void keyReleased(int keyCode)',
  'protected void pointerPressed(int x, int y)',
  'protected void pointerDragged(int x, int y)',
  'protected void pointerReleased(int x, int y)',
  'protected void showNotify()',
  'protected void hideNotify()',
] as const;
