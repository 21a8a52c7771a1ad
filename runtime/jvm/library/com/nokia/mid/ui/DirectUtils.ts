import { DirectUtils } from '../../../../../../api/index.ts';
import { boundClass } from '../../../../binding/declaration.ts';

export const directUtilsClass = boundClass(DirectUtils, 'com/nokia/mid/ui/DirectUtils', { api: 'nokia-ui' })
  .forward('static Image createImage(int, int, int)', 'static Image createImage(byte[], int, int)')
  .methods({ 'static DirectGraphics getDirectGraphics(Graphics)': (g) => g });
