import { Displayable } from '../../../api/javax/microedition/lcdui/Displayable.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const displayableClass = boundClass(Displayable, 'javax/microedition/lcdui/Displayable', {
  modifier: 'abstract',
  grows: ['addCommand'],
}).forward(
  'String? getTitle()',
  'void setTitle(String?)',
  'Ticker? getTicker()',
  'void setTicker(Ticker?)',
  'boolean isShown()',
  'void addCommand(Command)',
  'void removeCommand(Command?)',
  'void setCommandListener(CommandListener?)',
  'int getWidth()',
  'int getHeight()',
  'void sizeChanged(int, int)',
);
