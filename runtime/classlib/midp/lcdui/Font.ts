import { Font } from '../../../api/index.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const fontClass = boundClass(Font, 'javax/microedition/lcdui/Font', { modifier: 'final' }).forward(
  'static Font getDefaultFont()',
  'static Font getFont(int fontSpecifier)',
  'static Font getFont(int face, int style, int size)',
  'int getFace()',
  'int getSize()',
  'int getStyle()',
  'boolean isPlain()',
  'boolean isBold()',
  'boolean isItalic()',
  'boolean isUnderlined()',
  'int getHeight()',
  'int getBaselinePosition()',
  'int charWidth(char ch)',
  'int charsWidth(char[] ch, int offset, int length)',
  'int stringWidth(String str)',
  'int substringWidth(String str, int offset, int len)',
);
