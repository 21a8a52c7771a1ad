/** What a `TextEditorListener` is told of. */
export const ACTION = {
  CONTENT_CHANGE: 1,
  OPTIONS_CHANGE: 2,
  CARET_MOVE: 4,
  TRAVERSE_PREVIOUS: 8,
  TRAVERSE_NEXT: 16,
  PAINT_REQUEST: 32,
  DIRECTION_CHANGE: 64,
  INPUT_MODE_CHANGE: 128,
  LANGUAGE_CHANGE: 256,
  TRAVERSE_OUT_SCROLL_UP: 512,
  TRAVERSE_OUT_SCROLL_DOWN: 1024,
  SCROLLBAR_CHANGED: 2048,
} as const;

export const LISTENER = 'com/nokia/mid/ui/TextEditorListener';
export const INPUT_ACTION = 'void inputAction(TextEditor textEditor, int actions)';
