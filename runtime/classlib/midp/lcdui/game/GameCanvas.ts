import { GameCanvas } from '../../../../api/javax/microedition/lcdui/game/GameCanvas.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';
import { passHiddenFrame } from '../hidden-frames.ts';

export const gameCanvasClass = boundClass(GameCanvas, 'javax/microedition/lcdui/game/GameCanvas', {
  extends: 'Canvas',
  modifier: 'abstract',
})
  .forward(
    'protected new(boolean suppressKeyEvents)',
    'protected Graphics getGraphics()',
    'int getKeyStates()',
    'void paint(Graphics g)',
  )
  .methods({
    'void flushGraphics()': (self) => {
      self.flushGraphics();
      passHiddenFrame(self);
    },
    'void flushGraphics(int x, int y, int width, int height)': (self, x, y, width, height) => {
      self.flushGraphics(x, y, width, height);
      passHiddenFrame(self);
    },
  });
