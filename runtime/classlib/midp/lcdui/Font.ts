import { Font } from '../../../api/index.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const fontClass = boundClass(Font, 'javax/microedition/lcdui/Font', { modifier: 'final' }).forward(
  'static Font getDefaultFont()',
  'static Font getFont(int)',
  'static Font getFont(int, int, int)',
  'int getFace()',
  'int getSize()',
  'int getStyle()',
  'boolean isPlain()',
  'boolean isBold()',
  'boolean isItalic()',
  'boolean isUnderlined()',
  'int getHeight()',
  'int getBaselinePosition()',
  'int charWidth(char)',
  'int charsWidth(char[], int, int)',
  'int stringWidth(String)',
  'int substringWidth(String, int, int)',
);
