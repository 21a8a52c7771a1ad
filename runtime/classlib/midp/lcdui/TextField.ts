import { TextField } from '../../../api/javax/microedition/lcdui/TextField.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { TEXT_MEMBERS } from './text-members.ts';

export const textFieldClass = boundClass(TextField, 'javax/microedition/lcdui/TextField', {
  extends: 'Item',
  grows: ['insert'],
}).forward(...TEXT_MEMBERS);
