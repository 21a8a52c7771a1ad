import { Display } from '../../../../../api/javax/microedition/lcdui/Display.ts';
import { boundClass } from '../../../binding/declaration.ts';

export const displayClass = boundClass(Display, 'javax/microedition/lcdui/Display').forward(
  'static Display getDisplay(MIDlet)',
  'Displayable? getCurrent()',
  'void setCurrent(Displayable?)',
  'void setCurrent(Alert, Displayable)',
  'void setCurrentItem(Item)',
  'void callSerially(Runnable)',
  'boolean flashBacklight(int)',
  'boolean vibrate(int)',
  'boolean isColor()',
  'int numColors()',
  'int numAlphaLevels()',
  'int getColor(int)',
  'int getBorderStyle(boolean)',
  'int getBestImageWidth(int)',
  'int getBestImageHeight(int)',
);
