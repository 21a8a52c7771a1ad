import { LayerManager } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const layerManagerClass = boundClass(LayerManager, 'javax/microedition/lcdui/game/LayerManager', {
  grows: ['append', 'insert'],
})
  .forward(
    'new()',
    'void append(Layer l)',
    'void insert(Layer l, int index)',
    'void remove(Layer l)',
    'Layer getLayerAt(int index)',
    'int getSize()',
    'void setViewWindow(int x, int y, int width, int height)',
  )
  .methods({ 'void paint(Graphics g, int x, int y)': (self, g, x, y) => self.$paint(g, x, y) });
