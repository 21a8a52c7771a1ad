import { Layer } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const layerClass = boundClass(Layer, 'javax/microedition/lcdui/game/Layer', { modifier: 'abstract' })
  .forward(
    'void setPosition(int x, int y)',
    'void move(int dx, int dy)',
    'final int getX()',
    'final int getY()',
    'final int getWidth()',
    'final int getHeight()',
    'void setVisible(boolean visible)',
    'final boolean isVisible()',
  )
  .abstract('void paint(Graphics g)');
