import { Item } from '../../../api/javax/microedition/lcdui/Item.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const itemClass = boundClass(Item, 'javax/microedition/lcdui/Item', {
  modifier: 'abstract',
  grows: ['addCommand'],
})
  .forward(
    'String? getLabel()',
    'void setLabel(String?)',
    'int getLayout()',
    'void setLayout(int)',
    'void addCommand(Command)',
    'void removeCommand(Command?)',
    'void setDefaultCommand(Command?)',
    'void setItemCommandListener(ItemCommandListener?)',
    'void setPreferredSize(int, int)',
    'void notifyStateChanged()',
  )
  .methods({
    'int getMinimumWidth()': (self) => self.$dimension('minimumWidth'),
    'int getMinimumHeight()': (self) => self.$dimension('minimumHeight'),
    'int getPreferredWidth()': (self) => self.$dimension('preferredWidth'),
    'int getPreferredHeight()': (self) => self.$dimension('preferredHeight'),
  });
