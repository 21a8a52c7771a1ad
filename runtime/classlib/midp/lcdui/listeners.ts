import type { CommandListener, ItemCommandListener, ItemStateListener } from '../../../api/index.ts';
import { javaInterface } from '../../../jvm/binding/declaration.ts';

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    CommandListener: CommandListener;
    ItemCommandListener: ItemCommandListener;
    ItemStateListener: ItemStateListener;
  }
}

export const listenerInterfaces = [
  javaInterface('javax/microedition/lcdui/CommandListener').abstract('void commandAction(Command c, Displayable d)'),
  javaInterface('javax/microedition/lcdui/ItemCommandListener').abstract('void commandAction(Command c, Item item)'),
  javaInterface('javax/microedition/lcdui/ItemStateListener').abstract('void itemStateChanged(Item item)'),
];
