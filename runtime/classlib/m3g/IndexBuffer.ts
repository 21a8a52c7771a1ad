import { spendOnElements } from '../../jvm/binding/helpers.ts';
import { sceneClass } from './kinds.ts';
import { copyOut } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    IndexBuffer: IndexBuffer;
  }
}

export interface IndexBuffer extends Object3D {
  /** Three indices for each triangle. */
  triangles: Uint16Array;
  /** One more than the greatest index. */
  verticesNeeded: number;
}

export const indexBufferClass = sceneClass<IndexBuffer>('IndexBuffer', { extends: 'Object3D', modifier: 'abstract' })
  .state({ triangles: null, verticesNeeded: 0 })
  .methods({
    'int getIndexCount()': (self) => self.triangles.length,
    'void getIndices(int[] indices)': ({ triangles }, indices) => {
      copyOut(triangles, indices);
      spendOnElements(triangles.length);
    },
  });
