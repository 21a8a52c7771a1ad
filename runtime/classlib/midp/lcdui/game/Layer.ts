import { Layer } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const layerClass = boundClass(Layer, 'javax/microedition/lcdui/game/Layer', { modifier: 'abstract' })
  .forward(
    'void setPosition(int, int)',
    'void move(int, int)',
    'int getX()',
    'int getY()',
    'int getWidth()',
    'int getHeight()',
    'void setVisible(boolean)',
    'boolean isVisible()',
  )
  .abstract('void paint(Graphics)');
