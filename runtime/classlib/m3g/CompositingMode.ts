import { sceneClass } from './kinds.ts';
import { ints, modeSetter, rangeSetter, setter } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    CompositingMode: CompositingMode;
  }
}

export const BLENDING = { ALPHA: 64, ALPHA_ADD: 65, MODULATE: 66, MODULATE_X2: 67, REPLACE: 68 } as const;

export const DEFAULT_COMPOSITING = {
  blending: BLENDING.REPLACE as number,
  alphaThreshold: 0,
  depthOffsetFactor: 0,
  depthOffsetUnits: 0,
  testsDepth: true,
  writesDepth: true,
  writesColor: true,
  writesAlpha: true,
};

export interface CompositingMode extends Object3D, Required<typeof DEFAULT_COMPOSITING> {}

export const compositingModeClass = sceneClass<CompositingMode>('CompositingMode', { extends: 'Object3D' })
  .constants(ints(BLENDING))
  .state(DEFAULT_COMPOSITING)
  .methods({
    'new()': () => {},
    'void setBlending(int mode)': modeSetter('blending', Object.values(BLENDING)),
    'int getBlending()': (self) => self.blending,
    'void setAlphaThreshold(float threshold)': rangeSetter('alphaThreshold', 0, 1),
    'float getAlphaThreshold()': (self) => self.alphaThreshold,
    'void setAlphaWriteEnable(boolean enable)': setter('writesAlpha'),
    'boolean isAlphaWriteEnabled()': (self) => self.writesAlpha,
    'void setColorWriteEnable(boolean enable)': setter('writesColor'),
    'boolean isColorWriteEnabled()': (self) => self.writesColor,
    'void setDepthWriteEnable(boolean enable)': setter('writesDepth'),
    'boolean isDepthWriteEnabled()': (self) => self.writesDepth,
    'void setDepthTestEnable(boolean enable)': setter('testsDepth'),
    'boolean isDepthTestEnabled()': (self) => self.testsDepth,
    'void setDepthOffset(float factor, float units)': (self, factor, units) => {
      self.depthOffsetFactor = factor;
      self.depthOffsetUnits = units;
    },
    'float getDepthOffsetFactor()': (self) => self.depthOffsetFactor,
    'float getDepthOffsetUnits()': (self) => self.depthOffsetUnits,
  });
