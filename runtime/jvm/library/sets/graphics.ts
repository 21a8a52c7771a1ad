import type { Declaration } from '../binding/declaration.ts';
import { directGraphicsInterface } from '../com/nokia/mid/ui/DirectGraphics.ts';
import { directUtilsClass } from '../com/nokia/mid/ui/DirectUtils.ts';
import { fontClass } from '../javax/microedition/lcdui/Font.ts';
import { graphicsClass } from '../javax/microedition/lcdui/Graphics.ts';
import { layerClass } from '../javax/microedition/lcdui/game/Layer.ts';
import { layerManagerClass } from '../javax/microedition/lcdui/game/LayerManager.ts';
import { spriteClass } from '../javax/microedition/lcdui/game/Sprite.ts';
import { tiledLayerClass } from '../javax/microedition/lcdui/game/TiledLayer.ts';
import { imageClass } from '../javax/microedition/lcdui/Image.ts';

export const graphicsClasses: Declaration[] = [
  graphicsClass,
  imageClass,
  fontClass,
  layerClass,
  spriteClass,
  tiledLayerClass,
  layerManagerClass,
  directGraphicsInterface,
  directUtilsClass,
];
