import { StringItem } from '../../../api/javax/microedition/lcdui/StringItem.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const stringItemClass = boundClass(StringItem, 'javax/microedition/lcdui/StringItem', {
  extends: 'Item',
}).forward(
  'new(String?, String?)',
  'new(String?, String?, int)',
  'String? getText()',
  'void setText(String?)',
  'Font getFont()',
  'void setFont(Font?)',
  'int getAppearanceMode()',
);
