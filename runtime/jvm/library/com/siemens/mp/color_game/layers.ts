import type { Sprite } from '../../../../../../api/index.ts';
import { gameCanvasClass } from '../../../../javax/microedition/lcdui/game/GameCanvas.ts';
import { layerClass } from '../../../../javax/microedition/lcdui/game/Layer.ts';
import { layerManagerClass } from '../../../../javax/microedition/lcdui/game/LayerManager.ts';
import { spriteClass } from '../../../../javax/microedition/lcdui/game/Sprite.ts';
import { tiledLayerClass } from '../../../../javax/microedition/lcdui/game/TiledLayer.ts';
import { twinOf } from '../twin.ts';

const PACKAGE = 'color_game';

export const siemensGameClasses = [
  twinOf(gameCanvasClass, PACKAGE),
  twinOf(layerClass, PACKAGE),
  twinOf(layerManagerClass, PACKAGE),
  twinOf(tiledLayerClass, PACKAGE, { extends: 'SiemensLayer' }),
  twinOf(spriteClass, PACKAGE, {
    extends: 'SiemensLayer',
    without: /TRANS_|Transform|RefPixel|define|TiledLayer/,
    methods: {
      'void setCollisionRectangle(int, int, int, int)': (self: Sprite, ...box: [number, number, number, number]) =>
        self.defineCollisionRectangle(...box),
    },
  }),
];
