import { exception } from '../../jvm/binding/helpers.ts';
import type { CompositingMode } from './CompositingMode.ts';
import type { Fog } from './Fog.ts';
import { sceneClass } from './kinds.ts';
import { TEXTURE_UNITS } from './limits.ts';
import type { Material } from './Material.ts';
import { checkIndex, setter } from './members.ts';
import type { Object3D } from './Object3D.ts';
import type { PolygonMode } from './PolygonMode.ts';
import type { Texture2D } from './Texture2D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Appearance: Appearance;
  }
}

const MAX_LAYER = 63;

export interface Appearance extends Object3D {
  layer: number;
  compositingMode: CompositingMode | null;
  fog: Fog | null;
  polygonMode: PolygonMode | null;
  material: Material | null;
  /** One for each texture unit. */
  textures: (Texture2D | null)[];
}

export const appearanceClass = sceneClass<Appearance>(
  'Appearance',
  { extends: 'Object3D' },
  { references: (self) => [self.compositingMode, self.fog, self.polygonMode, self.material, ...self.textures] },
)
  .state({ layer: 0, compositingMode: null, fog: null, polygonMode: null, material: null, textures: null })
  .methods({
    'new()': (self) => {
      self.textures = new Array(TEXTURE_UNITS).fill(null);
    },
    'void setLayer(int layer)': (self, layer) => {
      if (Math.abs(layer) > MAX_LAYER) throw exception('IndexOutOfBoundsException', `${layer} is not a valid layer`);
      self.layer = layer;
    },
    'int getLayer()': (self) => self.layer,
    'void setFog(Fog? fog)': setter('fog'),
    'Fog? getFog()': (self) => self.fog,
    'void setPolygonMode(PolygonMode? polygonMode)': setter('polygonMode'),
    'PolygonMode? getPolygonMode()': (self) => self.polygonMode,
    'void setCompositingMode(CompositingMode? compositingMode)': setter('compositingMode'),
    'CompositingMode? getCompositingMode()': (self) => self.compositingMode,
    'void setTexture(int index, Texture2D? texture)': (self, unit, texture) => {
      self.textures[checkIndex(unit, TEXTURE_UNITS)] = texture;
    },
    'Texture2D? getTexture(int index)': (self, unit) => self.textures[checkIndex(unit, TEXTURE_UNITS)],
    'void setMaterial(Material? material)': setter('material'),
    'Material? getMaterial()': (self) => self.material,
  });
