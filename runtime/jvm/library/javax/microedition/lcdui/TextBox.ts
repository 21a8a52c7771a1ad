import { TextBox } from '../../../../../api/javax/microedition/lcdui/TextBox.ts';
import { boundClass } from '../../../binding/declaration.ts';
import { TEXT_MEMBERS } from './text-members.ts';

export const textBoxClass = boundClass(TextBox, 'javax/microedition/lcdui/TextBox', { extends: 'Screen' }).forward(
  ...TEXT_MEMBERS,
);
