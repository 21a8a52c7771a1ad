import { GameCanvas } from '../../../../../../api/javax/microedition/lcdui/game/GameCanvas.ts';
import { boundClass } from '../../../../binding/declaration.ts';

export const gameCanvasClass = boundClass(GameCanvas, 'javax/microedition/lcdui/game/GameCanvas', {
  extends: 'Canvas',
  modifier: 'abstract',
}).forward(
  'new(boolean)',
  'Graphics getGraphics()',
  'int getKeyStates()',
  'void paint(Graphics)',
  'void flushGraphics()',
  'void flushGraphics(int, int, int, int)',
);
