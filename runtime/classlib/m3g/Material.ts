import { checkArgument } from '../cldc/checks.ts';
import { alphaAnimator, colorAnimator, numberAnimator, PROPERTY } from './animation/properties.ts';
import { sceneClass } from './kinds.ts';
import { ints, RGB_MASK, rangeSetter, setter } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Material: Material;
  }
}

export const COLOR_TARGET = { AMBIENT: 1024, DIFFUSE: 2048, EMISSIVE: 4096, SPECULAR: 8192 } as const;

const COLORS = new Map<number, 'ambient' | 'diffuse' | 'emissive' | 'specular'>([
  [COLOR_TARGET.AMBIENT, 'ambient'],
  [COLOR_TARGET.DIFFUSE, 'diffuse'],
  [COLOR_TARGET.EMISSIVE, 'emissive'],
  [COLOR_TARGET.SPECULAR, 'specular'],
]);
const ALL_TARGETS = [...COLORS.keys()].reduce((all, target) => all | target);

export interface Material extends Object3D {
  ambient: number;
  /** The only one with alpha. */
  diffuse: number;
  emissive: number;
  specular: number;
  shininess: number;
  tracksColors: boolean;
}

export const materialClass = sceneClass<Material>(
  'Material',
  { extends: 'Object3D' },
  {
    animators: {
      [PROPERTY.ALPHA]: alphaAnimator('diffuse'),
      [PROPERTY.AMBIENT_COLOR]: colorAnimator('ambient'),
      [PROPERTY.DIFFUSE_COLOR]: colorAnimator('diffuse'),
      [PROPERTY.EMISSIVE_COLOR]: colorAnimator('emissive'),
      [PROPERTY.SPECULAR_COLOR]: colorAnimator('specular'),
      [PROPERTY.SHININESS]: numberAnimator('shininess', 0, 128),
    },
  },
)
  .constants(ints(COLOR_TARGET))
  .state({ ambient: 0x333333, diffuse: 0xffcccccc | 0, emissive: 0, specular: 0, shininess: 0, tracksColors: false })
  .methods({
    'new()': () => {},
    'void setColor(int target, int ARGB)': (self, targets, color) => {
      checkArgument(targets !== 0 && (targets & ~ALL_TARGETS) === 0, `${targets} is not a set of colour targets`);
      for (const [target, key] of COLORS)
        if (targets & target) self[key] = key === 'diffuse' ? color : color & RGB_MASK;
    },
    'int getColor(int target)': (self, target) => {
      const key = COLORS.get(target);
      checkArgument(key !== undefined, `${target} is not a colour target`);
      return self[key];
    },
    'void setShininess(float shininess)': rangeSetter('shininess', 0, 128),
    'float getShininess()': (self) => self.shininess,
    'void setVertexColorTrackingEnable(boolean enable)': setter('tracksColors'),
    'boolean isVertexColorTrackingEnabled()': (self) => self.tracksColors,
  });
