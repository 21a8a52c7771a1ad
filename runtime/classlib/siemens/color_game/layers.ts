import type { Sprite } from '../../../api/index.ts';
import { gameCanvasClass } from '../../midp/lcdui/game/GameCanvas.ts';
import { layerClass } from '../../midp/lcdui/game/Layer.ts';
import { layerManagerClass } from '../../midp/lcdui/game/LayerManager.ts';
import { spriteClass } from '../../midp/lcdui/game/Sprite.ts';
import { tiledLayerClass } from '../../midp/lcdui/game/TiledLayer.ts';
import { siemensCopyOf } from '../copy-class.ts';

const PACKAGE = 'color_game';

export const siemensGameClasses = [
  siemensCopyOf(gameCanvasClass, PACKAGE),
  siemensCopyOf(layerClass, PACKAGE),
  siemensCopyOf(layerManagerClass, PACKAGE),
  siemensCopyOf(tiledLayerClass, PACKAGE),
  siemensCopyOf(spriteClass, PACKAGE, {
    without: /TRANS_|Transform|RefPixel|define|TiledLayer/,
    methods: {
      'void setCollisionRectangle(int x, int y, int width, int height)': (
        self: Sprite,
        ...box: [number, number, number, number]
      ) => self.defineCollisionRectangle(...box),
    },
  }),
];
