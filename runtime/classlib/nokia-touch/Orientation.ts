import { device } from '../../api/core/context.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { checkArgument } from '../cldc/checks.ts';

const PACKAGE = 'com/nokia/mid/ui/orientation';
const PORTRAIT = 1;
const LANDSCAPE = 2;

function orientation(): number {
  const { width, height } = device().screen;
  return width > height ? LANDSCAPE : PORTRAIT;
}

/** The handset never rotates, so its listeners are never called. */
export const orientationClass = javaClass(`${PACKAGE}/Orientation`)
  .constants({
    'int ORIENTATION_PORTRAIT': PORTRAIT,
    'int ORIENTATION_LANDSCAPE': LANDSCAPE,
    'int ORIENTATION_PORTRAIT_180': 3,
    'int ORIENTATION_LANDSCAPE_180': 4,
  })
  .methods({
    'static int getAppOrientation()': orientation,
    'static int getDisplayOrientation()': orientation,
    'static void setAppOrientation(int newAppOrientation)': (wanted) =>
      checkArgument(wanted === orientation(), 'The screen does not turn'),
    'static void addOrientationListener(OrientationListener listener)': () => {},
    'static void removeOrientationListener(OrientationListener? listener)': () => {},
  });

export const orientationListenerInterface = javaInterface(`${PACKAGE}/OrientationListener`).abstract(
  'void displayOrientationChanged(int newDisplayOrientation)',
);
