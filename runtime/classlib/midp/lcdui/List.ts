import { List } from '../../../api/javax/microedition/lcdui/List.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { FLAG_METHODS } from './Choice.ts';
import { withoutNulls } from './without-nulls.ts';

export const listClass = boundClass(List, 'javax/microedition/lcdui/List', {
  extends: 'Screen',
  implements: ['Choice'],
})
  .forward(
    'new(String? title, int listType)',
    'void setSelectCommand(Command? command)',
    'void removeCommand(Command? cmd)',
  )
  .methods({
    'new(String? title, int listType, String[] stringElements, Image[]? imageElements)': (title, type, texts, images) =>
      new List(title, type, withoutNulls(texts), images),
    ...FLAG_METHODS,
  })
  .statics({ 'Command SELECT_COMMAND': () => List.SELECT_COMMAND });
