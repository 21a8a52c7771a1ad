import { Spacer } from '../../../api/javax/microedition/lcdui/Spacer.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const spacerClass = boundClass(Spacer, 'javax/microedition/lcdui/Spacer', { extends: 'Item' }).forward(
  'new(int, int)',
  'void setMinimumSize(int, int)',
  'void addCommand(Command?)',
  'void setDefaultCommand(Command?)',
  'void setLabel(String?)',
);
