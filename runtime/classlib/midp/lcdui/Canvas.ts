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
    'new()',
    'void repaint()',
    'void repaint(int, int, int, int)',
    'void setFullScreenMode(boolean)',
    'int getGameAction(int)',
    'int getKeyCode(int)',
    'String getKeyName(int)',
    'boolean hasPointerEvents()',
    'boolean hasPointerMotionEvents()',
    'boolean hasRepeatEvents()',
    'boolean isDoubleBuffered()',
    ...INPUT_CALLBACKS,
  )
  .methods({
    'void serviceRepaints()': (self) =>
      isPaintOutstanding(self) ? serialized(paintRequested, self) : passHiddenFrame(self),
  })
  .abstract('void paint(Graphics)');
