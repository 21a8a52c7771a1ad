import { LayerManager } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const layerManagerClass = boundClass(LayerManager, 'javax/microedition/lcdui/game/LayerManager', {
  grows: ['append', 'insert'],
})
  .forward(
    'new()',
    'void append(Layer)',
    'void insert(Layer, int)',
    'void remove(Layer)',
    'Layer getLayerAt(int)',
    'int getSize()',
    'void setViewWindow(int, int, int, int)',
  )
  .methods({ 'void paint(Graphics, int, int)': (self, g, x, y) => self.$paint(g, x, y) });
