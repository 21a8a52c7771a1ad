import { Display } from '../../../api/javax/microedition/lcdui/Display.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { getDisplay } from './quirks.ts';

export const displayClass = boundClass(Display, 'javax/microedition/lcdui/Display')
  .forward(
    'Displayable? getCurrent()',
    'void setCurrent(Displayable? nextDisplayable)',
    'void setCurrent(Alert alert, Displayable nextDisplayable)',
    'void setCurrentItem(Item item)',
    'void callSerially(Runnable r)',
    'boolean flashBacklight(int duration)',
    'boolean vibrate(int duration)',
    'boolean isColor()',
    'int numColors()',
    'int numAlphaLevels()',
    'int getColor(int colorSpecifier)',
    'int getBorderStyle(boolean highlighted)',
    'int getBestImageWidth(int imageType)',
    'int getBestImageHeight(int imageType)',
  )
  .methods({ 'static Display getDisplay(MIDlet? m)': getDisplay });
