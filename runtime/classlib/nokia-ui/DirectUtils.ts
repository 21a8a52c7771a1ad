import { DirectUtils } from '../../api/index.ts';
import { boundClass } from '../../jvm/binding/declaration.ts';

export const directUtilsClass = boundClass(DirectUtils, 'com/nokia/mid/ui/DirectUtils')
  .forward(
    'static Image createImage(int width, int height, int ARGBcolor)',
    'static Image createImage(byte[] imageData, int imageOffset, int imageLength)',
  )
  .methods({ 'static DirectGraphics getDirectGraphics(Graphics g)': (g) => g });
