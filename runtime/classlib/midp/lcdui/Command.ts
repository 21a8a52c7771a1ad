import { Command } from '../../../api/javax/microedition/lcdui/Command.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const commandClass = boundClass(Command, 'javax/microedition/lcdui/Command').forward(
  'new(String, int, int)',
  'new(String, String?, int, int)',
  'String getLabel()',
  'String? getLongLabel()',
  'int getCommandType()',
  'int getPriority()',
);
