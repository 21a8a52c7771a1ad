import { Graphics } from '../../../api/index.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { drawRegion, isDrawable } from './quirks.ts';

export const graphicsClass = boundClass(Graphics, 'javax/microedition/lcdui/Graphics')
  .forward(
    'void translate(int x, int y)',
    'int getTranslateX()',
    'int getTranslateY()',
    'void setColor(int RGB)',
    'void setColor(int red, int green, int blue)',
    'int getColor()',
    'int getRedComponent()',
    'int getGreenComponent()',
    'int getBlueComponent()',
    'void setGrayScale(int value)',
    'int getGrayScale()',
    'int getDisplayColor(int color)',
    'void setFont(Font? font)',
    'Font getFont()',
    'void setStrokeStyle(int style)',
    'int getStrokeStyle()',
    'void setClip(int x, int y, int width, int height)',
    'void clipRect(int x, int y, int width, int height)',
    'int getClipX()',
    'int getClipY()',
    'int getClipWidth()',
    'int getClipHeight()',
    'void drawLine(int x1, int y1, int x2, int y2)',
    'void drawRect(int x, int y, int width, int height)',
    'void fillRect(int x, int y, int width, int height)',
    'void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight)',
    'void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight)',
    'void drawArc(int x, int y, int width, int height, int startAngle, int arcAngle)',
    'void fillArc(int x, int y, int width, int height, int startAngle, int arcAngle)',
    'void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3)',
    'void drawString(String str, int x, int y, int anchor)',
    'void drawSubstring(String str, int offset, int len, int x, int y, int anchor)',
    'void drawChar(char character, int x, int y, int anchor)',
    'void drawChars(char[] data, int offset, int length, int x, int y, int anchor)',
    'void copyArea(int x_src, int y_src, int width, int height, int x_dest, int y_dest, int anchor)',
    'void drawRGB(int[] rgbData, int offset, int scanlength, int x, int y, int width, int height, boolean processAlpha)',
  )
  .methods({
    'void drawImage(Image? img, int x, int y, int anchor)': (g, image, x, y, anchor) => {
      if (isDrawable(image)) g.drawImage(image, x, y, anchor);
    },
    'void drawRegion(Image? src, int x_src, int y_src, int width, int height, int transform, int x_dest, int y_dest, int anchor)':
      drawRegion,
  });
