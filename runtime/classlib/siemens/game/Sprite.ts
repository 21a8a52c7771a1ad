import type { Graphics, Image } from '../../../api/index.ts';
import type { Rectangle } from '../../../api/javax/microedition/lcdui/drawing/rectangle.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { imageOfBitmap, OPAQUE_PALETTE } from '../bitmaps.ts';
import { type GraphicObject, masked } from './GraphicObject.ts';

export const SPRITE = 'com/siemens/mp/game/Sprite';

export interface Sprite extends GraphicObject {
  /** The frames, one below another. */
  sheet: Image;
  frameHeight: number;
  frame: number;
  x: number;
  y: number;
  /** Relative to the sprite's top left corner. */
  collisionBox: Rectangle;
}

export function drawSprite({ sheet, frame, frameHeight, x, y }: Sprite, g: Graphics): void {
  g.drawRegion(sheet, 0, frame * frameHeight, sheet.getWidth(), frameHeight, 0, x, y, 0);
}

function initialize(self: Sprite, image: Image, mask: Image | null, frames: number): void {
  const [width, height] = [image.getWidth(), image.getHeight() / frames];
  checkArgument(width % 8 === 0, 'The width is not a multiple of 8');
  checkArgument(frames > 0 && Number.isInteger(height), `The image does not divide into ${frames} frames`);
  Object.assign(self, { sheet: masked(image, mask), frameHeight: height, collisionBox: { x: 0, y: 0, width, height } });
}

function placedBox({ x, y, collisionBox }: Sprite): Rectangle {
  return { ...collisionBox, x: x + collisionBox.x, y: y + collisionBox.y };
}

function overlap(a: Rectangle, b: Rectangle): boolean {
  return (
    Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
    Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height)
  );
}

export const monochromeSpriteClass = javaClass<Sprite>(SPRITE, { extends: 'GraphicObject' })
  .state({ sheet: null, frameHeight: 0, frame: 0, x: 0, y: 0, collisionBox: null })
  .methods({
    'new(Image pixels, Image? mask, int numFrames)': initialize,
    'new(ExtendedImage pixels, ExtendedImage? mask, int numFrames)': (self, { image }, mask, frames) =>
      initialize(self, image, mask?.image ?? null, frames),
    'new(byte[] pixels, int pixel_offset, int width, int height, byte[]? mask, int mask_offset, int numFrames)': (
      self,
      pixels,
      offset,
      width,
      height,
      mask,
      maskOffset,
      frames,
    ) => {
      const imageOf = (data: Int8Array, start: number): Image => {
        checkArgument(start >= 0 && start + (width * height * frames) / 8 <= data.length, 'The bitmap is too short');
        return imageOfBitmap(data.subarray(start), width, height * frames, OPAQUE_PALETTE);
      };
      checkArgument(width % 8 === 0, 'The width is not a multiple of 8');
      initialize(self, imageOf(pixels, offset), mask && imageOf(mask, maskOffset), frames);
    },
    'int getXPosition()': (self) => self.x,
    'int getYPosition()': (self) => self.y,
    'void setPosition(int x, int y)': (self, x, y) => Object.assign(self, { x, y }),
    'int getFrame()': (self) => self.frame,
    // The documentation names no exception for a frame that does not exist.
    'void setFrame(int framenumber)': (self, frame) => {
      if (frame >= 0 && frame * self.frameHeight < self.sheet.getHeight()) self.frame = frame;
    },
    'void setCollisionRectangle(int x, int y, int width, int height)': (self, x, y, width, height) => {
      self.collisionBox = { x, y, width, height };
    },
    // The type of a parameter comes from its simple name, which TypeScript takes for MIDP's sprite.
    'boolean isCollidingWith(Sprite other)': (self, other) =>
      overlap(placedBox(self), placedBox(other as unknown as Sprite)),
    'boolean isCollidingWithPos(int xpos, int ypos)': (self, x, y) =>
      overlap(placedBox(self), { x, y, width: 1, height: 1 }),
  });
