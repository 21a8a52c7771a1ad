import type { CommandListener } from '../../../../../api/index.ts';
import { javaInterface } from '../../../binding/declaration.ts';

declare module '../../../binding/signature-types.ts' {
  interface JavaTypes {
    CommandListener: CommandListener;
  }
}

export const listenerInterfaces = [
  javaInterface('javax/microedition/lcdui/CommandListener').abstract('void commandAction(Command, Displayable)'),
];
