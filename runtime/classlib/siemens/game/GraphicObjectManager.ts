import type { Image } from '../../../api/index.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { isInstance, newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument, checkRange } from '../../cldc/checks.ts';
import { drawOn, hasTransparency, pack } from '../bitmaps.ts';
import type { GraphicObject } from './GraphicObject.ts';
import { drawSprite, SPRITE, type Sprite } from './Sprite.ts';
import { drawBackground, TILED_BACKGROUND, type TiledBackground } from './TiledBackground.ts';

const OUT_OF_BOUNDS = 'ArrayIndexOutOfBoundsException';

interface Manager extends JavaObject {
  /** From the back to the front. */
  objects: GraphicObject[];
}

function paint({ objects }: Manager, image: Image, x: number, y: number): void {
  checkArgument(!hasTransparency(image), 'The image has transparent pixels');
  spendOnElements(objects.length);
  drawOn(image, (g) => {
    g.clipRect(Math.max(0, x), Math.max(0, y), image.getWidth(), image.getHeight());
    g.translate(x, y);
    for (const object of objects) {
      if (!object.isVisible) continue;
      if (isInstance(object, SPRITE)) drawSprite(object as Sprite, g);
      else if (isInstance(object, TILED_BACKGROUND)) drawBackground(object as TiledBackground, g);
    }
  });
}

function positionOf({ objects }: Manager, object: GraphicObject | null): number {
  spendOnElements(objects.length);
  return object ? objects.indexOf(object) : -1;
}

function insert({ objects }: Manager, object: GraphicObject, position: number): void {
  checkRange(objects.length, position, 0, OUT_OF_BOUNDS);
  spendOnElements(objects.length - position);
  objects.splice(position, 0, object);
}

function remove({ objects }: Manager, position: number): void {
  checkRange(objects.length, position, 1, OUT_OF_BOUNDS);
  spendOnElements(objects.length - position);
  objects.splice(position, 1);
}

export const graphicObjectManagerClass = javaClass<Manager>('com/siemens/mp/game/GraphicObjectManager', {
  grows: ['addObject', 'insertObject'],
})
  .state({ objects: null })
  .methods({
    'new()': (self) => Object.assign(self, { objects: [] }),
    'void addObject(GraphicObject gobject)': (self, object) => insert(self, object, self.objects.length),
    'void insertObject(GraphicObject gobject, int position)': insert,
    'int getObjectPosition(GraphicObject? gobject)': positionOf,
    'GraphicObject getObjectAt(int index)': ({ objects }, position) => {
      checkRange(objects.length, position, 1, OUT_OF_BOUNDS);
      return objects[position];
    },
    'void deleteObject(int position)': remove,
    'void deleteObject(GraphicObject? gobject)': (self, object) => {
      const position = positionOf(self, object);
      if (position >= 0) remove(self, position);
    },
    'void paint(Image image, int x, int y)': paint,
    'void paint(ExtendedImage eimage, int x, int y)': (self, { image }, x, y) => paint(self, image, x, y),
    'static byte[] createTextureBits(int width, int height, byte[] texture)': (width, height, texture) => {
      checkRange(texture.length, 0, width * height, OUT_OF_BOUNDS);
      const bits = newArray('byte', Math.ceil(width / 8) * height);
      pack(bits, width, height, 2, (x, y) => Number(texture[y * width + x] !== 0));
      return bits;
    },
  });
