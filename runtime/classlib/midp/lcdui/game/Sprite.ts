import { Sprite } from '../../../../api/index.ts';
import { boundClass } from '../../../../jvm/binding/declaration.ts';

export const spriteClass = boundClass(Sprite, 'javax/microedition/lcdui/game/Sprite', { extends: 'Layer' }).forward(
  'new(Image image)',
  'new(Image image, int frameWidth, int frameHeight)',
  'new(Sprite s)',
  'void setImage(Image img, int frameWidth, int frameHeight)',
  'void setTransform(int transform)',
  'void defineReferencePixel(int x, int y)',
  'void setRefPixelPosition(int x, int y)',
  'int getRefPixelX()',
  'int getRefPixelY()',
  'void setFrameSequence(int[]? sequence)',
  'int getFrameSequenceLength()',
  'int getRawFrameCount()',
  'void setFrame(int sequenceIndex)',
  'final int getFrame()',
  'void nextFrame()',
  'void prevFrame()',
  'void defineCollisionRectangle(int x, int y, int width, int height)',
  'final boolean collidesWith(Sprite s, boolean pixelLevel)',
  'final boolean collidesWith(TiledLayer t, boolean pixelLevel)',
  'final boolean collidesWith(Image image, int x, int y, boolean pixelLevel)',
  'final void paint(Graphics g)',
);
