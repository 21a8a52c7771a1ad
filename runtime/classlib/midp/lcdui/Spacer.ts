import { Spacer } from '../../../api/javax/microedition/lcdui/Spacer.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const spacerClass = boundClass(Spacer, 'javax/microedition/lcdui/Spacer', { extends: 'Item' }).forward(
  'new(int minWidth, int minHeight)',
  'void setMinimumSize(int minWidth, int minHeight)',
  'void addCommand(Command? cmd)',
  'void setDefaultCommand(Command? cmd)',
  'void setLabel(String? label)',
);
