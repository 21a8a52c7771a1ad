import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception } from '../../jvm/binding/helpers.ts';

function noKeyboard(): never {
  throw exception('IllegalStateException', 'No virtual keyboard has been opened');
}

/** The handset has a real keypad, so its virtual keyboard never opens and its listeners are never called. */
export const virtualKeyboardClass = javaClass('com/nokia/mid/ui/VirtualKeyboard')
  .constants({ 'int CUSTOM_KEYBOARD': 1, 'int SYSTEM_KEYBOARD': 2 })
  .methods({
    'static boolean isVisible()': () => false,
    'static int getXPosition()': noKeyboard,
    'static int getYPosition()': noKeyboard,
    'static int getWidth()': noKeyboard,
    'static int getHeight()': noKeyboard,
    'static void hideOpenKeypadCommand(boolean hide)': () => {},
    'static void suppressSizeChanged(boolean suppress)': () => {},
    'static void setVisibilityListener(KeyboardVisibilityListener? listener)': () => {},
  });

export const keyboardListenerInterface = javaInterface('com/nokia/mid/ui/KeyboardVisibilityListener').abstract(
  'void showNotify(int keyboardCategory)',
  'void hideNotify(int keyboardCategory)',
);
