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
  'void setARGBColor(int)',
  'int getAlphaComponent()',
  'int getNativePixelFormat()',
  'void drawTriangle(int, int, int, int, int, int, int)',
  'void fillTriangle(int, int, int, int, int, int, int)',
  'void drawPolygon(int[], int, int[], int, int, int)',
  'void fillPolygon(int[], int, int[], int, int, int)',
  'void drawPixels(int[], boolean, int, int, int, int, int, int, int, int)',
  'void drawPixels(short[], boolean, int, int, int, int, int, int, int, int)',
  'void drawPixels(byte[], byte[]?, int, int, int, int, int, int, int, int)',
  'void getPixels(int[], int, int, int, int, int, int, int)',
  'void getPixels(short[], int, int, int, int, int, int, int)',
  'void getPixels(byte[], byte[]?, int, int, int, int, int, int, int)',
] as const;

export const directGraphicsInterface = boundInterface<DirectGraphics>(
  'com/nokia/mid/ui/DirectGraphics',
  {},
  DirectGraphics,
)
  .forward(...SIGNATURES)
  .abstract('void drawImage(Image, int, int, int, int)');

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
    'void drawImage(Image?, int, int, int, int)': (g, image, x, y, anchor, manipulation) => {
      if (isDrawable(image)) new GraphicsExtension(g).drawImage(image, x, y, anchor, manipulation);
    },
  });
