import { checkArgument } from '../cldc/checks.ts';
import { colorAnimator, numberAnimator, PROPERTY } from './animation/properties.ts';
import { sceneClass } from './kinds.ts';
import { ints, modeSetter, RGB_MASK, rangeSetter, rgbSetter, setter } from './members.ts';
import type { Node } from './Node.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Light: Light;
  }
}

export const LIGHT_MODE = { AMBIENT: 128, DIRECTIONAL: 129, OMNI: 130, SPOT: 131 } as const;

export interface Light extends Node {
  mode: number;
  color: number;
  intensity: number;
  constantAttenuation: number;
  linearAttenuation: number;
  quadraticAttenuation: number;
  spotAngle: number;
  spotExponent: number;
}

export const lightClass = sceneClass<Light>(
  'Light',
  { extends: 'Node' },
  {
    animators: {
      [PROPERTY.COLOR]: colorAnimator('color'),
      [PROPERTY.INTENSITY]: numberAnimator('intensity'),
      [PROPERTY.SPOT_ANGLE]: numberAnimator('spotAngle', 0, 90),
      [PROPERTY.SPOT_EXPONENT]: numberAnimator('spotExponent', 0, 128),
    },
  },
)
  .constants(ints(LIGHT_MODE))
  .state({
    mode: LIGHT_MODE.DIRECTIONAL,
    color: RGB_MASK,
    intensity: 1,
    constantAttenuation: 1,
    linearAttenuation: 0,
    quadraticAttenuation: 0,
    spotAngle: 45,
    spotExponent: 0,
  })
  .methods({
    'new()': () => {},
    'void setMode(int mode)': modeSetter('mode', Object.values(LIGHT_MODE)),
    'int getMode()': (self) => self.mode,
    'void setIntensity(float intensity)': setter('intensity'),
    'float getIntensity()': (self) => self.intensity,
    'void setColor(int RGB)': rgbSetter('color'),
    'int getColor()': (self) => self.color,
    'void setSpotAngle(float angle)': rangeSetter('spotAngle', 0, 90),
    'float getSpotAngle()': (self) => self.spotAngle,
    'void setSpotExponent(float exponent)': rangeSetter('spotExponent', 0, 128),
    'float getSpotExponent()': (self) => self.spotExponent,
    'void setAttenuation(float constant, float linear, float quadratic)': (self, constant, linear, quadratic) => {
      checkArgument(!(Math.min(constant, linear, quadratic) < 0), 'An attenuation coefficient is negative');
      checkArgument(constant + linear + quadratic !== 0, 'The attenuation coefficients are all zero');
      self.constantAttenuation = constant;
      self.linearAttenuation = linear;
      self.quadraticAttenuation = quadratic;
    },
    'float getConstantAttenuation()': (self) => self.constantAttenuation,
    'float getLinearAttenuation()': (self) => self.linearAttenuation,
    'float getQuadraticAttenuation()': (self) => self.quadraticAttenuation,
  });
