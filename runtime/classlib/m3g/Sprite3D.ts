import type { Appearance } from './Appearance.ts';
import { cropAnimator, PROPERTY } from './animation/properties.ts';
import { CROP_GETTERS, type Cropped, EMPTY_CROP, setCrop } from './crop.ts';
import type { Image2D } from './Image2D.ts';
import { sceneClass } from './kinds.ts';
import { MAX_SPRITE_CROP } from './limits.ts';
import { checkBetween, setter } from './members.ts';
import type { Node } from './Node.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Sprite3D: Sprite3D;
  }
}

export interface Sprite3D extends Node, Cropped {
  isScaled: boolean;
  image: Image2D;
  appearance: Appearance | null;
}

function setImage(self: Sprite3D, image: Image2D): void {
  self.image = image;
  setCrop(self, 0, 0, Math.min(image.width, MAX_SPRITE_CROP), Math.min(image.height, MAX_SPRITE_CROP));
}

export const sprite3DClass = sceneClass<Sprite3D>(
  'Sprite3D',
  { extends: 'Node' },
  {
    references: (self) => [self.image, self.appearance],
    animators: { [PROPERTY.CROP]: cropAnimator(-MAX_SPRITE_CROP, MAX_SPRITE_CROP) },
  },
)
  .state({ isScaled: false, image: null, appearance: null, ...EMPTY_CROP })
  .methods({
    'new(boolean scaled, Image2D image, Appearance? appearance)': (self, isScaled, image, appearance) => {
      self.isScaled = isScaled;
      self.appearance = appearance;
      setImage(self, image);
    },
    'boolean isScaled()': (self) => self.isScaled,
    'void setAppearance(Appearance? appearance)': setter('appearance'),
    'Appearance? getAppearance()': (self) => self.appearance,
    'void setImage(Image2D image)': setImage,
    'Image2D getImage()': (self) => self.image,
    'void setCrop(int cropX, int cropY, int width, int height)': (self, x, y, width, height) => {
      for (const size of [width, height]) checkBetween('size of the crop', size, -MAX_SPRITE_CROP, MAX_SPRITE_CROP);
      setCrop(self, x, y, width, height);
    },
  })
  .methods(CROP_GETTERS);
