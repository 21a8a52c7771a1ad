import { ChoiceGroup } from '../../../api/javax/microedition/lcdui/ChoiceGroup.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { FLAG_METHODS } from './Choice.ts';
import { withoutNulls } from './without-nulls.ts';

export const choiceGroupClass = boundClass(ChoiceGroup, 'javax/microedition/lcdui/ChoiceGroup', {
  extends: 'Item',
  implements: ['Choice'],
})
  .forward('new(String? label, int choiceType)')
  .methods({
    'new(String? label, int choiceType, String[] stringElements, Image[]? imageElements)': (
      label,
      type,
      texts,
      images,
    ) => new ChoiceGroup(label, type, withoutNulls(texts), images),
    ...FLAG_METHODS,
  });
