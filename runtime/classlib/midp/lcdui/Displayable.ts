import { Displayable } from '../../../api/javax/microedition/lcdui/Displayable.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const displayableClass = boundClass(Displayable, 'javax/microedition/lcdui/Displayable', {
  modifier: 'abstract',
  grows: ['addCommand'],
}).forward(
  'String? getTitle()',
  'void setTitle(String? s)',
  'Ticker? getTicker()',
  'void setTicker(Ticker? ticker)',
  'boolean isShown()',
  'void addCommand(Command cmd)',
  'void removeCommand(Command? cmd)',
  'void setCommandListener(CommandListener? l)',
  'int getWidth()',
  'int getHeight()',
  'protected void sizeChanged(int w, int h)',
);
