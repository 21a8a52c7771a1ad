import { Canvas } from '../../../api/javax/microedition/lcdui/Canvas.ts';
import { isPaintOutstanding, paintRequested } from '../../../api/javax/microedition/lcdui/display/painting.ts';
import { boundClass } from '../../../jvm/binding/declaration.ts';
import { serialized } from '../../../jvm/binding/serialized.ts';
import { passHiddenFrame } from './hidden-frames.ts';
import { INPUT_CALLBACKS } from './input-callbacks.ts';

export const canvasClass = boundClass(Canvas, 'javax/microedition/lcdui/Canvas', {
  extends: 'Displayable',
  modifier: 'abstract',
})
  .forward(
    'protected new()',
    'final void repaint()',
    'final void repaint(int x, int y, int width, int height)',
    'void setFullScreenMode(boolean mode)',
    'int getGameAction(int keyCode)',
    'int getKeyCode(int gameAction)',
    'String getKeyName(int keyCode)',
    'boolean hasPointerEvents()',
    'boolean hasPointerMotionEvents()',
    'boolean hasRepeatEvents()',
    'boolean isDoubleBuffered()',
    ...INPUT_CALLBACKS,
  )
  .methods({
    'final void serviceRepaints()': (self) =>
      isPaintOutstanding(self) ? serialized(paintRequested, self) : passHiddenFrame(self),
  })
  .abstract('protected void paint(Graphics g)');
