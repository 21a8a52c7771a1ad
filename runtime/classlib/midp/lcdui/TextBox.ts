import { TextBox } from '../../../api/javax/microedition/lcdui/TextBox.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { TEXT_MEMBERS } from './text-members.ts';

export const textBoxClass = boundClass(TextBox, 'javax/microedition/lcdui/TextBox', {
  extends: 'Screen',
  grows: ['insert'],
}).forward(...TEXT_MEMBERS);
