/** The methods through which a Canvas or a CustomItem receives input. */
export const KEY_CALLBACKS = { pressed: 'keyPressed', repeated: 'keyRepeated', released: 'keyReleased' } as const;

export const POINTER_CALLBACKS = {
  pressed: 'pointerPressed',
  dragged: 'pointerDragged',
  released: 'pointerReleased',
  cancelled: 'pointerReleased',
} as const;
