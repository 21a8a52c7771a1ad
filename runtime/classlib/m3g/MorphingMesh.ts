import { checkArgument, nonNull } from '../cldc/checks.ts';
import { PROPERTY } from './animation/properties.ts';
import { sceneClass } from './kinds.ts';
import { constructMesh, type Mesh } from './Mesh.ts';
import { allocate, checkIndex, checkLength, copyOut } from './members.ts';
import type { VertexBuffer } from './VertexBuffer.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    MorphingMesh: MorphingMesh;
  }
}

export interface MorphingMesh extends Mesh {
  targets: VertexBuffer[];
  weights: Float32Array;
}

export function setTargets(self: MorphingMesh, targets: readonly (VertexBuffer | null)[]): void {
  checkArgument(targets.length > 0, 'A morphing mesh needs a morph target');
  self.targets = Array.from(targets, nonNull);
  self.weights = allocate(Float32Array, targets.length);
}

export const morphingMeshClass = sceneClass<MorphingMesh>(
  'MorphingMesh',
  { extends: 'Mesh' },
  {
    references: (self) => self.targets,
    animators: {
      [PROPERTY.MORPH_WEIGHTS]: ({ weights }, value) => weights.fill(0).set(value.slice(0, weights.length)),
    },
  },
)
  .state({ targets: null, weights: null })
  .methods({
    'new(VertexBuffer base, VertexBuffer[] targets, IndexBuffer submesh, Appearance? appearance)': (
      self,
      base,
      targets,
      submesh,
      appearance,
    ) => {
      constructMesh(self, base, [submesh], [appearance]);
      setTargets(self, targets);
    },
    'new(VertexBuffer base, VertexBuffer[] targets, IndexBuffer[] submeshes, Appearance[]? appearances)': (
      self,
      base,
      targets,
      submeshes,
      appearances,
    ) => {
      constructMesh(self, base, submeshes, appearances);
      setTargets(self, targets);
    },
    'VertexBuffer getMorphTarget(int index)': ({ targets }, index) => targets[checkIndex(index, targets.length)],
    'int getMorphTargetCount()': (self) => self.targets.length,
    'void setWeights(float[] weights)': ({ weights }, source) => {
      checkLength(source, weights.length);
      weights.set(source.subarray(0, weights.length));
    },
    'void getWeights(float[] weights)': ({ weights }, out) => copyOut(weights, out),
  });
