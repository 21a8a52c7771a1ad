import { DirectGraphics, type Graphics } from '../../api/index.ts';
import { GraphicsExtension } from '../../api/internal.ts';
import { type AnyBody, boundInterface, extension } from '../../jvm/binding/declaration.ts';
import { parseSignature } from '../../jvm/binding/signature.ts';
import { graphicsClass } from '../midp/lcdui/Graphics.ts';
import { isDrawable } from '../midp/lcdui/quirks.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    DirectGraphics: Graphics;
  }
}

const SIGNATURES = [
  'void setARGBColor(int argbColor)',
  'int getAlphaComponent()',
  'int getNativePixelFormat()',
  'void drawTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argbColor)',
  'void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argbColor)',
  'void drawPolygon(int[] xPoints, int xOffset, int[] yPoints, int yOffset, int nPoints, int argbColor)',
  'void fillPolygon(int[] xPoints, int xOffset, int[] yPoints, int yOffset, int nPoints, int argbColor)',
  'void drawPixels(int[] pixels, boolean transparency, int offset, int scanlength, int x, int y, int width, int height, int manipulation, int format)',
  'void drawPixels(short[] pixels, boolean transparency, int offset, int scanlength, int x, int y, int width, int height, int manipulation, int format)',
  'void drawPixels(byte[] pixels, byte[]? transparencyMask, int offset, int scanlength, int x, int y, int width, int height, int manipulation, int format)',
  'void getPixels(int[] pixels, int offset, int scanlength, int x, int y, int width, int height, int format)',
  'void getPixels(short[] pixels, int offset, int scanlength, int x, int y, int width, int height, int format)',
  'void getPixels(byte[] pixels, byte[]? transparencyMask, int offset, int scanlength, int x, int y, int width, int height, int format)',
] as const;

export const directGraphicsInterface = boundInterface<DirectGraphics>(
  'com/nokia/mid/ui/DirectGraphics',
  {},
  DirectGraphics,
)
  .forward(...SIGNATURES)
  .abstract('void drawImage(Image img, int x, int y, int anchor, int manipulation)');

/** The forwarded members, implemented on `Graphics`. They cannot be forwarded by name, because the names clash. */
const directMethods: Record<never, never> = Object.fromEntries(
  SIGNATURES.map((signature) => {
    const method: AnyBody = GraphicsExtension.prototype[parseSignature(signature).name as keyof DirectGraphics];
    return [signature, (g: Graphics, ...args: never[]) => method.apply(new GraphicsExtension(g), args)];
  }),
);

/** On Nokia's phones a `Graphics` is its own `DirectGraphics`, and games cast from each to the other. */
export const graphicsExtension = extension(graphicsClass, { implements: ['DirectGraphics'] })
  .methods(directMethods)
  .methods({
    'void drawImage(Image? img, int x, int y, int anchor, int manipulation)': (
      g,
      image,
      x,
      y,
      anchor,
      manipulation,
    ) => {
      if (isDrawable(image)) new GraphicsExtension(g).drawImage(image, x, y, anchor, manipulation);
    },
  });
