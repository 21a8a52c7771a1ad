import { Graphics } from '../../../api/index.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { drawRegion, isDrawable } from './quirks.ts';

export const graphicsClass = boundClass(Graphics, 'javax/microedition/lcdui/Graphics')
  .forward(
    'void translate(int, int)',
    'int getTranslateX()',
    'int getTranslateY()',
    'void setColor(int)',
    'void setColor(int, int, int)',
    'int getColor()',
    'int getRedComponent()',
    'int getGreenComponent()',
    'int getBlueComponent()',
    'void setGrayScale(int)',
    'int getGrayScale()',
    'int getDisplayColor(int)',
    'void setFont(Font?)',
    'Font getFont()',
    'void setStrokeStyle(int)',
    'int getStrokeStyle()',
    'void setClip(int, int, int, int)',
    'void clipRect(int, int, int, int)',
    'int getClipX()',
    'int getClipY()',
    'int getClipWidth()',
    'int getClipHeight()',
    'void drawLine(int, int, int, int)',
    'void drawRect(int, int, int, int)',
    'void fillRect(int, int, int, int)',
    'void drawRoundRect(int, int, int, int, int, int)',
    'void fillRoundRect(int, int, int, int, int, int)',
    'void drawArc(int, int, int, int, int, int)',
    'void fillArc(int, int, int, int, int, int)',
    'void fillTriangle(int, int, int, int, int, int)',
    'void drawString(String, int, int, int)',
    'void drawSubstring(String, int, int, int, int, int)',
    'void drawChar(char, int, int, int)',
    'void drawChars(char[], int, int, int, int, int)',
    'void copyArea(int, int, int, int, int, int, int)',
    'void drawRGB(int[], int, int, int, int, int, int, boolean)',
  )
  .methods({
    'void drawImage(Image?, int, int, int)': (g, image, x, y, anchor) => {
      if (isDrawable(image)) g.drawImage(image, x, y, anchor);
    },
    'void drawRegion(Image?, int, int, int, int, int, int, int, int)': drawRegion,
  });
