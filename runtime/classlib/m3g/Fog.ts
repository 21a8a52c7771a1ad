import { colorAnimator, numberAnimator, PROPERTY } from './animation/properties.ts';
import { sceneClass } from './kinds.ts';
import { ints, modeSetter, rangeSetter, rgbSetter } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Fog: Fog;
  }
}

export const FOG_MODE = { EXPONENTIAL: 80, LINEAR: 81 } as const;

export interface Fog extends Object3D {
  mode: number;
  density: number;
  near: number;
  far: number;
  color: number;
}

export const fogClass = sceneClass<Fog>(
  'Fog',
  { extends: 'Object3D' },
  {
    animators: {
      [PROPERTY.COLOR]: colorAnimator('color'),
      [PROPERTY.DENSITY]: numberAnimator('density', 0),
      [PROPERTY.NEAR_DISTANCE]: numberAnimator('near'),
      [PROPERTY.FAR_DISTANCE]: numberAnimator('far'),
    },
  },
)
  .constants(ints(FOG_MODE))
  .state({ mode: FOG_MODE.LINEAR, density: 1, near: 0, far: 1, color: 0 })
  .methods({
    'new()': () => {},
    'void setMode(int mode)': modeSetter('mode', Object.values(FOG_MODE)),
    'int getMode()': (self) => self.mode,
    'void setLinear(float near, float far)': (self, near, far) => {
      self.near = near;
      self.far = far;
    },
    'float getNearDistance()': (self) => self.near,
    'float getFarDistance()': (self) => self.far,
    'void setDensity(float density)': rangeSetter('density', 0, Infinity),
    'float getDensity()': (self) => self.density,
    'void setColor(int RGB)': rgbSetter('color'),
    'int getColor()': (self) => self.color,
  });
