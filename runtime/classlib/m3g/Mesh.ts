import { reserve } from '../../jvm/binding/helpers.ts';
import { referenceArrayBytes } from '../../jvm/memory/allocator.ts';
import { checkArgument, nonNull } from '../cldc/checks.ts';
import type { Appearance } from './Appearance.ts';
import type { IndexBuffer } from './IndexBuffer.ts';
import { sceneClass } from './kinds.ts';
import { checkIndex, checkLength } from './members.ts';
import type { Node } from './Node.ts';
import type { VertexBuffer } from './VertexBuffer.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Mesh: Mesh;
  }
}

export interface Mesh extends Node {
  vertices: VertexBuffer;
  submeshes: IndexBuffer[];
  /** One for each submesh. */
  appearances: (Appearance | null)[];
}

export function constructMesh(
  self: Mesh,
  vertices: VertexBuffer,
  submeshes: readonly (IndexBuffer | null)[],
  appearances: readonly (Appearance | null)[] | null,
): void {
  checkArgument(submeshes.length > 0, 'A mesh needs a submesh');
  if (appearances) checkLength(appearances, submeshes.length);
  reserve(2 * referenceArrayBytes(submeshes.length));
  self.submeshes = Array.from(submeshes, nonNull);
  self.appearances = self.submeshes.map((_, index) => appearances?.[index] ?? null);
  self.vertices = vertices;
}

export const meshClass = sceneClass<Mesh>(
  'Mesh',
  { extends: 'Node' },
  { references: (self) => [self.vertices, ...self.submeshes, ...self.appearances] },
)
  .state({ vertices: null, submeshes: null, appearances: null })
  .methods({
    'new(VertexBuffer vertices, IndexBuffer submesh, Appearance? appearance)': (self, vertices, submesh, appearance) =>
      constructMesh(self, vertices, [submesh], [appearance]),
    'new(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[]? appearances)': constructMesh,
    'void setAppearance(int index, Appearance? appearance)': ({ appearances }, index, appearance) => {
      appearances[checkIndex(index, appearances.length)] = appearance;
    },
    'Appearance? getAppearance(int index)': ({ appearances }, index) =>
      appearances[checkIndex(index, appearances.length)],
    'IndexBuffer getIndexBuffer(int index)': ({ submeshes }, index) => submeshes[checkIndex(index, submeshes.length)],
    'VertexBuffer getVertexBuffer()': (self) => self.vertices,
    'int getSubmeshCount()': (self) => self.submeshes.length,
  });
