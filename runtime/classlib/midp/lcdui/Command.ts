import { Command } from '../../../api/javax/microedition/lcdui/Command.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const commandClass = boundClass(Command, 'javax/microedition/lcdui/Command').forward(
  'new(String label, int commandType, int priority)',
  'new(String shortLabel, String? longLabel, int commandType, int priority)',
  'String getLabel()',
  'String? getLongLabel()',
  'int getCommandType()',
  'int getPriority()',
);
