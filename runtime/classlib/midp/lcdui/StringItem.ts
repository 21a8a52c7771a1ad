import { StringItem } from '../../../api/javax/microedition/lcdui/StringItem.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const stringItemClass = boundClass(StringItem, 'javax/microedition/lcdui/StringItem', {
  extends: 'Item',
}).forward(
  'new(String? label, String? text)',
  'new(String? label, String? text, int appearanceMode)',
  'String? getText()',
  'void setText(String? text)',
  'Font getFont()',
  'void setFont(Font? font)',
  'int getAppearanceMode()',
);
