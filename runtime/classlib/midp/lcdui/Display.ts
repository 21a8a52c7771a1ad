import { Display } from '../../../api/javax/microedition/lcdui/Display.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { getDisplay } from './quirks.ts';

export const displayClass = boundClass(Display, 'javax/microedition/lcdui/Display')
  .forward(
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
  )
  .methods({ 'static Display getDisplay(MIDlet?)': getDisplay });
