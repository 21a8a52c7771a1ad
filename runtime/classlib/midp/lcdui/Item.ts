import { Item } from '../../../api/javax/microedition/lcdui/Item.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const itemClass = boundClass(Item, 'javax/microedition/lcdui/Item', {
  modifier: 'abstract',
  grows: ['addCommand'],
})
  .forward(
    'String? getLabel()',
    'void setLabel(String? label)',
    'int getLayout()',
    'void setLayout(int layout)',
    'void addCommand(Command cmd)',
    'void removeCommand(Command? cmd)',
    'void setDefaultCommand(Command? cmd)',
    'void setItemCommandListener(ItemCommandListener? l)',
    'void setPreferredSize(int width, int height)',
    'void notifyStateChanged()',
  )
  .methods({
    'int getMinimumWidth()': (self) => self.$dimension('minimumWidth'),
    'int getMinimumHeight()': (self) => self.$dimension('minimumHeight'),
    'int getPreferredWidth()': (self) => self.$dimension('preferredWidth'),
    'int getPreferredHeight()': (self) => self.$dimension('preferredHeight'),
  });
