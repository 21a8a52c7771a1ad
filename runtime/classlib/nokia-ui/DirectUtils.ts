import { DirectUtils, Font } from '../../api/index.ts';
import { boundClass } from '../../jvm/binding/declaration.ts';
import { checkArgument } from '../cldc/checks.ts';

const STYLE_LIGHT = 64;

/** The handset's fonts have three sizes and no light weight, and Nokia asks only for the closest match. */
function fontOfHeight(face: number, style: number, height: number): Font {
  checkArgument(height >= 0, 'The height is negative');
  const sizes = [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE];
  const fonts = sizes.map((size) => Font.getFont(face, style & ~STYLE_LIGHT, size));
  const misfit = (font: Font): number => Math.abs(font.getHeight() - height);
  return fonts.reduce((best, font) => (misfit(font) < misfit(best) ? font : best));
}

export const directUtilsClass = boundClass(DirectUtils, 'com/nokia/mid/ui/DirectUtils')
  .forward(
    'static Image createImage(int width, int height, int ARGBcolor)',
    'static Image createImage(byte[] imageData, int imageOffset, int imageLength)',
  )
  .methods({
    'static DirectGraphics getDirectGraphics(Graphics g)': (g) => g,
    'static Font getFont(int face, int style, int height)': fontOfHeight,
  });
