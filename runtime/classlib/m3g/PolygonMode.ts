import { sceneClass } from './kinds.ts';
import { ints, modeSetter, setter } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    PolygonMode: PolygonMode;
  }
}

export const CULLING = { CULL_BACK: 160, CULL_FRONT: 161, CULL_NONE: 162 } as const;
export const SHADING = { SHADE_FLAT: 164, SHADE_SMOOTH: 165 } as const;
export const WINDING = { WINDING_CCW: 168, WINDING_CW: 169 } as const;

export const DEFAULT_POLYGON_MODE = {
  culling: CULLING.CULL_BACK as number,
  shading: SHADING.SHADE_SMOOTH as number,
  winding: WINDING.WINDING_CCW as number,
  isTwoSided: false,
  /** A hint, which is not followed: phones were built on OpenGL ES 1, whose viewer is always at infinity. */
  hasLocalCamera: false,
  /** A hint, which is not needed: perspective is always corrected. */
  correctsPerspective: false,
};

export interface PolygonMode extends Object3D, Required<typeof DEFAULT_POLYGON_MODE> {}

export const polygonModeClass = sceneClass<PolygonMode>('PolygonMode', { extends: 'Object3D' })
  .constants(ints({ ...CULLING, ...SHADING, ...WINDING }))
  .state(DEFAULT_POLYGON_MODE)
  .methods({
    'new()': () => {},
    'void setCulling(int mode)': modeSetter('culling', Object.values(CULLING)),
    'int getCulling()': (self) => self.culling,
    'void setWinding(int mode)': modeSetter('winding', Object.values(WINDING)),
    'int getWinding()': (self) => self.winding,
    'void setShading(int mode)': modeSetter('shading', Object.values(SHADING)),
    'int getShading()': (self) => self.shading,
    'void setTwoSidedLightingEnable(boolean enable)': setter('isTwoSided'),
    'boolean isTwoSidedLightingEnabled()': (self) => self.isTwoSided,
    'void setLocalCameraLightingEnable(boolean enable)': setter('hasLocalCamera'),
    'boolean isLocalCameraLightingEnabled()': (self) => self.hasLocalCamera,
    'void setPerspectiveCorrectionEnable(boolean enable)': setter('correctsPerspective'),
    'boolean isPerspectiveCorrectionEnabled()': (self) => self.correctsPerspective,
  });
