import type { Vector } from '../../graphics/3d/vector.ts';
import { checkArgument } from '../cldc/checks.ts';
import { alphaAnimator, colorAnimator, PROPERTY } from './animation/properties.ts';
import { sceneClass } from './kinds.ts';
import { TEXTURE_UNITS } from './limits.ts';
import { checkIndex, checkLength, copyOut, setter } from './members.ts';
import type { Object3D } from './Object3D.ts';
import type { VertexArray } from './VertexArray.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    VertexBuffer: VertexBuffer;
  }
}

/** The places of the arrays. Each texture unit has its own, from `TEX_COORDS` on. */
export const [POSITIONS, NORMALS, COLORS, TEX_COORDS] = [0, 1, 2, 3];

export interface Attribute {
  readonly array: VertexArray;
  readonly scale: number;
  readonly bias: Vector;
}

export interface VertexBuffer extends Object3D {
  attributes: (Attribute | null)[];
  defaultColor: number;
}

function attach(
  self: VertexBuffer,
  place: number,
  array: VertexArray | null,
  components: readonly number[],
  scale = 1,
  bias: Float32Array | null = null,
): void {
  if (array) {
    checkArgument(components.includes(array.components), `The array needs ${components.join(' or ')} components`);
    checkArgument(
      self.attributes.every((other, at) => at === place || !other || other.array.vertexCount === array.vertexCount),
      'The arrays of a vertex buffer differ in their number of vertices',
    );
    if (bias) checkLength(bias, array.components);
  }
  const [x = 0, y = 0, z = 0] = bias?.subarray(0, array?.components ?? 0) ?? [];
  self.attributes[place] = array && { array, scale, bias: [x, y, z] };
}

function arrayAt(self: VertexBuffer, place: number, scaleAndBias: Float32Array | null = null): VertexArray | null {
  const attribute = self.attributes[place];
  if (!attribute) return null;
  if (scaleAndBias) copyOut([attribute.scale, ...attribute.bias.slice(0, attribute.array.components)], scaleAndBias);
  return attribute.array;
}

export const vertexBufferClass = sceneClass<VertexBuffer>(
  'VertexBuffer',
  { extends: 'Object3D' },
  {
    references: (self) => self.attributes.map((attribute) => attribute?.array ?? null),
    animators: { [PROPERTY.ALPHA]: alphaAnimator('defaultColor'), [PROPERTY.COLOR]: colorAnimator('defaultColor') },
  },
)
  .state({ attributes: null, defaultColor: -1 })
  .methods({
    'new()': (self) => {
      self.attributes = new Array(TEX_COORDS + TEXTURE_UNITS).fill(null);
    },
    'int getVertexCount()': (self) => self.attributes.find(Boolean)?.array.vertexCount ?? 0,
    'void setPositions(VertexArray? positions, float scale, float[]? bias)': (self, array, scale, bias) =>
      attach(self, POSITIONS, array, [3], scale, bias),
    'void setTexCoords(int index, VertexArray? texCoords, float scale, float[]? bias)': (
      self,
      unit,
      array,
      scale,
      bias,
    ) => attach(self, TEX_COORDS + checkIndex(unit, TEXTURE_UNITS), array, [2, 3], scale, bias),
    'void setNormals(VertexArray? normals)': (self, array) => attach(self, NORMALS, array, [3]),
    'void setColors(VertexArray? colors)': (self, array) => {
      checkArgument(array?.values.BYTES_PER_ELEMENT !== 2, 'Colours need components of 8 bits');
      attach(self, COLORS, array, [3, 4]);
    },
    'VertexArray? getPositions(float[]? scaleBias)': (self, scaleAndBias) => {
      if (scaleAndBias) checkLength(scaleAndBias, 4);
      return arrayAt(self, POSITIONS, scaleAndBias);
    },
    'VertexArray? getTexCoords(int index, float[]? scaleBias)': (self, unit, scaleAndBias) =>
      arrayAt(self, TEX_COORDS + checkIndex(unit, TEXTURE_UNITS), scaleAndBias),
    'VertexArray? getNormals()': (self) => arrayAt(self, NORMALS),
    'VertexArray? getColors()': (self) => arrayAt(self, COLORS),
    'void setDefaultColor(int ARGB)': setter('defaultColor'),
    'int getDefaultColor()': (self) => self.defaultColor,
  });
