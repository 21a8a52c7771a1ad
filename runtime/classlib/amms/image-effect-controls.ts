/** The controls for image effects. */
import { javaInterface } from '../../jvm/binding/declaration.ts';

const PACKAGE = 'javax/microedition/amms/control/imageeffect';

export const imageEffectControls = [
  javaInterface(`${PACKAGE}/ImageEffectControl`, { implements: ['EffectControl'] }),
  javaInterface(`${PACKAGE}/ImageTonalityControl`, { implements: ['EffectControl'] })
    .constants({ 'int AUTO': -1000, 'int NEXT': -1001, 'int PREVIOUS': -1002 })
    .abstract(
      'int getBrightness()',
      'int getBrightnessLevels()',
      'int getContrast()',
      'int getContrastLevels()',
      'int getGamma()',
      'int getGammaLevels()',
      'int setBrightness(int level)',
      'int setContrast(int level)',
      'int setGamma(int level)',
    ),
  javaInterface(`${PACKAGE}/ImageTransformControl`, { implements: ['EffectControl'] }).abstract(
    'int getSourceHeight()',
    'int getSourceWidth()',
    'void setSourceRect(int x, int y, int width, int height)',
    'void setTargetSize(int width, int height, int rotation)',
  ),
  javaInterface(`${PACKAGE}/OverlayControl`, { implements: ['EffectControl'] }).abstract(
    'void clear()',
    'Object? getImage(int order)',
    'int insertImage(Object? image, int x, int y, int order) throws IllegalArgumentException',
    'int insertImage(Object? image, int x, int y, int order, int transparentColor) throws IllegalArgumentException',
    'int numberOfImages()',
    'void removeImage(Object? image)',
  ),
  javaInterface(`${PACKAGE}/WhiteBalanceControl`, { implements: ['EffectControl'] })
    .constants({ 'int AUTO': -1000, 'int NEXT': -1001, 'int PREVIOUS': -1002, 'int UNKNOWN': -1004 })
    .abstract(
      'int getColorTemp()',
      'int getMaxColorTemp()',
      'int getMinColorTemp()',
      'int getNumberOfSteps()',
      'int setColorTemp(int temp)',
    ),
];
