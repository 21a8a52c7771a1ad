import { checkArgument } from '../cldc/checks.ts';
import { colorAnimator, PROPERTY } from './animation/properties.ts';
import type { Image2D } from './Image2D.ts';
import { sceneClass } from './kinds.ts';
import { MAX_TEXTURE_SIZE } from './limits.ts';
import { checkOneOf, ints, modeSetter, rgbSetter } from './members.ts';
import type { Transformable } from './Transformable.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Texture2D: Texture2D;
  }
}

export const FILTER = { FILTER_BASE_LEVEL: 208, FILTER_LINEAR: 209, FILTER_NEAREST: 210 } as const;
export const FUNC = { FUNC_ADD: 224, FUNC_BLEND: 225, FUNC_DECAL: 226, FUNC_MODULATE: 227, FUNC_REPLACE: 228 } as const;
export const WRAP = { WRAP_CLAMP: 240, WRAP_REPEAT: 241 } as const;

export interface Texture2D extends Transformable {
  image: Image2D;
  blending: number;
  blendColor: number;
  wrapS: number;
  wrapT: number;
  levelFilter: number;
  imageFilter: number;
}

function setImage(self: Texture2D, image: Image2D): void {
  const { width, height } = image;
  checkArgument(
    [width, height].every((size) => (size & (size - 1)) === 0 && size <= MAX_TEXTURE_SIZE),
    `A texture is ${width}x${height}, and its sides must be powers of two up to ${MAX_TEXTURE_SIZE}`,
  );
  self.image = image;
}

export const texture2DClass = sceneClass<Texture2D>(
  'Texture2D',
  { extends: 'Transformable' },
  { references: (self) => [self.image], animators: { [PROPERTY.COLOR]: colorAnimator('blendColor') } },
)
  .constants(ints({ ...FILTER, ...FUNC, ...WRAP }))
  .state({
    image: null,
    blending: FUNC.FUNC_MODULATE,
    blendColor: 0,
    wrapS: WRAP.WRAP_REPEAT,
    wrapT: WRAP.WRAP_REPEAT,
    levelFilter: FILTER.FILTER_BASE_LEVEL,
    imageFilter: FILTER.FILTER_NEAREST,
  })
  .methods({
    'new(Image2D image)': setImage,
    'void setImage(Image2D image)': setImage,
    'Image2D getImage()': (self) => self.image,
    'void setFiltering(int levelFilter, int imageFilter)': (self, levelFilter, imageFilter) => {
      checkOneOf('level filter', levelFilter, Object.values(FILTER));
      self.imageFilter = checkOneOf('image filter', imageFilter, [FILTER.FILTER_LINEAR, FILTER.FILTER_NEAREST]);
      self.levelFilter = levelFilter;
    },
    'int getLevelFilter()': (self) => self.levelFilter,
    'int getImageFilter()': (self) => self.imageFilter,
    'void setWrapping(int wrapS, int wrapT)': (self, wrapS, wrapT) => {
      for (const mode of [wrapS, wrapT]) checkOneOf('wrapping mode', mode, Object.values(WRAP));
      self.wrapS = wrapS;
      self.wrapT = wrapT;
    },
    'int getWrappingS()': (self) => self.wrapS,
    'int getWrappingT()': (self) => self.wrapT,
    'void setBlending(int func)': modeSetter('blending', Object.values(FUNC)),
    'int getBlending()': (self) => self.blending,
    'void setBlendColor(int RGB)': rgbSetter('blendColor'),
    'int getBlendColor()': (self) => self.blendColor,
  });
