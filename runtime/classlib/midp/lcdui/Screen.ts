import { Screen } from '../../../api/javax/microedition/lcdui/Screen.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';

export const screenClass = boundClass(Screen, 'javax/microedition/lcdui/Screen', {
  extends: 'Displayable',
  modifier: 'abstract',
});
