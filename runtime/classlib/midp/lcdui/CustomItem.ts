import { CustomItem } from '../../../api/javax/microedition/lcdui/CustomItem.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { INPUT_CALLBACKS } from './input-callbacks.ts';

export const customItemClass = boundClass(CustomItem, 'javax/microedition/lcdui/CustomItem', {
  extends: 'Item',
  modifier: 'abstract',
})
  .forward(
    'protected new(String? label)',
    'protected final int getInteractionModes()',
    'int getGameAction(int keyCode)',
    'protected final void invalidate()',
    'protected final void repaint()',
    'protected final void repaint(int x, int y, int w, int h)',
    'protected boolean traverse(int dir, int viewportWidth, int viewportHeight, int[] visRect_inout)',
    'protected void traverseOut()',
    'protected void sizeChanged(int w, int h)',
    ...INPUT_CALLBACKS,
  )
  .abstract(
    'protected int getMinContentWidth()',
    'protected int getMinContentHeight()',
    'protected int getPrefContentWidth(int height)',
    'protected int getPrefContentHeight(int width)',
    'protected void paint(Graphics g, int w, int h)',
  );
