import { Sprite } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const spriteClass = boundClass(Sprite, 'javax/microedition/lcdui/game/Sprite', { extends: 'Layer' }).forward(
  'new(Image)',
  'new(Image, int, int)',
  'new(Sprite)',
  'void setImage(Image, int, int)',
  'void setTransform(int)',
  'void defineReferencePixel(int, int)',
  'void setRefPixelPosition(int, int)',
  'int getRefPixelX()',
  'int getRefPixelY()',
  'void setFrameSequence(int[]?)',
  'int getFrameSequenceLength()',
  'int getRawFrameCount()',
  'void setFrame(int)',
  'int getFrame()',
  'void nextFrame()',
  'void prevFrame()',
  'void defineCollisionRectangle(int, int, int, int)',
  'boolean collidesWith(Sprite, boolean)',
  'boolean collidesWith(TiledLayer, boolean)',
  'boolean collidesWith(Image, int, int, boolean)',
  'void paint(Graphics)',
);
