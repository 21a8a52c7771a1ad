import { CustomItem } from '../../../api/javax/microedition/lcdui/CustomItem.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { INPUT_CALLBACKS } from './input-callbacks.ts';

export const customItemClass = boundClass(CustomItem, 'javax/microedition/lcdui/CustomItem', {
  extends: 'Item',
  modifier: 'abstract',
})
  .forward(
    'new(String?)',
    'int getInteractionModes()',
    'int getGameAction(int)',
    'void invalidate()',
    'void repaint()',
    'void repaint(int, int, int, int)',
    'boolean traverse(int, int, int, int[])',
    'void traverseOut()',
    'void sizeChanged(int, int)',
    ...INPUT_CALLBACKS,
  )
  .abstract(
    'int getMinContentWidth()',
    'int getMinContentHeight()',
    'int getPrefContentWidth(int)',
    'int getPrefContentHeight(int)',
    'void paint(Graphics, int, int)',
  );
