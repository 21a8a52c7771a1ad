import { DirectGraphics } from '../../../../../../api/index.ts';
import { GraphicsExtension } from '../../../../../../api/internal.ts';
import { boundClass, boundInterface } from '../../../../binding/declaration.ts';

declare module '../../../../binding/signature-types.ts' {
  interface JavaTypes {
    DirectGraphics: DirectGraphics;
  }
}

export const directGraphicsInterface = boundInterface<DirectGraphics>(
  'com/nokia/mid/ui/DirectGraphics',
  { api: 'nokia-ui' },
  DirectGraphics,
).forward(
  'void setARGBColor(int)',
  'int getAlphaComponent()',
  'int getNativePixelFormat()',
  'void drawImage(Image, int, int, int, int)',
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
);

export const graphicsExtensionClass = boundClass(GraphicsExtension, 'jamjar/GraphicsExtension', {
  implements: ['DirectGraphics'],
  api: 'nokia-ui',
});
