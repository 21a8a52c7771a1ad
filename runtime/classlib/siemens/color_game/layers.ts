import type { Sprite } from '../../../api/index.ts';
import { gameCanvasClass } from '../../midp/lcdui/game/GameCanvas.ts';
import { layerClass } from '../../midp/lcdui/game/Layer.ts';
import { layerManagerClass } from '../../midp/lcdui/game/LayerManager.ts';
import { spriteClass } from '../../midp/lcdui/game/Sprite.ts';
import { tiledLayerClass } from '../../midp/lcdui/game/TiledLayer.ts';
import { twinOf } from '../twin.ts';

const PACKAGE = 'color_game';

export const siemensGameClasses = [
  twinOf(gameCanvasClass, PACKAGE),
  twinOf(layerClass, PACKAGE),
  twinOf(layerManagerClass, PACKAGE),
  twinOf(tiledLayerClass, PACKAGE),
  twinOf(spriteClass, PACKAGE, {
    without: /TRANS_|Transform|RefPixel|define|TiledLayer/,
    methods: {
      'void setCollisionRectangle(int, int, int, int)': (self: Sprite, ...box: [number, number, number, number]) =>
        self.defineCollisionRectangle(...box),
    },
  }),
];
