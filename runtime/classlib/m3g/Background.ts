import { checkArgument } from '../cldc/checks.ts';
import { alphaAnimator, colorAnimator, cropAnimator, PROPERTY } from './animation/properties.ts';
import { CROP_GETTERS, type Cropped, EMPTY_CROP, setCrop } from './crop.ts';
import type { Image2D } from './Image2D.ts';
import { sceneClass } from './kinds.ts';
import { checkOneOf, ints, setter } from './members.ts';
import type { Object3D } from './Object3D.ts';
import { isColorFormat } from './pixel-formats.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Background: Background;
  }
}

export const IMAGE_MODE = { BORDER: 32, REPEAT: 33 } as const;

export interface Background extends Object3D, Cropped {
  clearsColor: boolean;
  clearsDepth: boolean;
  color: number;
  image: Image2D | null;
  modeX: number;
  modeY: number;
}

export const backgroundClass = sceneClass<Background>(
  'Background',
  { extends: 'Object3D' },
  {
    references: (self) => [self.image],
    animators: {
      [PROPERTY.ALPHA]: alphaAnimator('color'),
      [PROPERTY.COLOR]: colorAnimator('color'),
      [PROPERTY.CROP]: cropAnimator(0),
    },
  },
)
  .constants(ints(IMAGE_MODE))
  .state({
    clearsColor: true,
    clearsDepth: true,
    color: 0,
    image: null,
    modeX: IMAGE_MODE.BORDER,
    modeY: IMAGE_MODE.BORDER,
    ...EMPTY_CROP,
  })
  .methods({
    'new()': () => {},
    'void setColorClearEnable(boolean enable)': setter('clearsColor'),
    'boolean isColorClearEnabled()': (self) => self.clearsColor,
    'void setDepthClearEnable(boolean enable)': setter('clearsDepth'),
    'boolean isDepthClearEnabled()': (self) => self.clearsDepth,
    'void setColor(int ARGB)': setter('color'),
    'int getColor()': (self) => self.color,
    'void setImage(Image2D? image)': (self, image) => {
      checkArgument(!image || isColorFormat(image.format), 'A background image must be RGB or RGBA');
      self.image = image;
      if (image) setCrop(self, 0, 0, image.width, image.height);
    },
    'Image2D? getImage()': (self) => self.image,
    'void setImageMode(int modeX, int modeY)': (self, modeX, modeY) => {
      for (const mode of [modeX, modeY]) checkOneOf('image mode', mode, Object.values(IMAGE_MODE));
      self.modeX = modeX;
      self.modeY = modeY;
    },
    'int getImageModeX()': (self) => self.modeX,
    'int getImageModeY()': (self) => self.modeY,
    'void setCrop(int cropX, int cropY, int width, int height)': (self, x, y, width, height) => {
      checkArgument(width >= 0 && height >= 0, "A background's crop cannot have a negative size");
      setCrop(self, x, y, width, height);
    },
  })
  .methods(CROP_GETTERS);
