import { TextField } from '../../../../../api/javax/microedition/lcdui/TextField.ts';
import { boundClass } from '../../../binding/declaration.ts';
import { TEXT_MEMBERS } from './text-members.ts';

export const textFieldClass = boundClass(TextField, 'javax/microedition/lcdui/TextField', { extends: 'Item' }).forward(
  ...TEXT_MEMBERS,
);
