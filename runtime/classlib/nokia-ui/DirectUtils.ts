import { DirectUtils } from '../../api/index.ts';
import { boundClass } from '../../jvm/binding/declaration.ts';

export const directUtilsClass = boundClass(DirectUtils, 'com/nokia/mid/ui/DirectUtils')
  .forward('static Image createImage(int, int, int)', 'static Image createImage(byte[], int, int)')
  .methods({ 'static DirectGraphics getDirectGraphics(Graphics)': (g) => g });
