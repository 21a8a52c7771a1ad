import { IDENTITY, identity, type Matrix, multiply, normalMatrix } from '../../../graphics/3d/matrix.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { COSTS } from '../../../kernel/costs.ts';
import { BONES_PER_VERTEX } from '../limits.ts';
import { checkState } from '../members.ts';
import type { Node } from '../Node.ts';
import type { SkinnedMesh } from '../SkinnedMesh.ts';
import { throughParent } from '../scene/coordinates.ts';
import { descend } from '../scene/traversal.ts';
import { NORMALS, POSITIONS, TEX_COORDS } from '../VertexBuffer.ts';
import type { Geometry } from './geometry.ts';
import { scratchArray } from './scratch.ts';

/** Texture coordinates are never skinned, so their scratch array is free. */
const MATRICES = TEX_COORDS;

const work = identity();
const forNormals = identity();

/** Moves each vertex by its bones, relative to their transformations at rest. */
export function skin(mesh: SkinnedMesh, geometry: Geometry): void {
  const { bones, restTransforms } = mesh;
  const { vertexCount, arrays } = geometry;
  checkState(mesh.skinnedVertices <= vertexCount, 'A bone refers to a vertex that its mesh does not have');
  if (bones.length === 0) return;
  const toMesh = new Map<Node, Matrix>();
  descend(mesh, IDENTITY, (node, fromParent) => {
    const matrix = node === mesh ? fromParent : throughParent(node, fromParent);
    toMesh.set(node, matrix);
    return matrix;
  });

  // Each bone has a matrix for positions and then one for normals. The last pair is for vertices that have no bone.
  const matrices = scratchArray(MATRICES, (bones.length + 1) * 32);
  for (let bone = 0; bone <= bones.length; bone++) {
    multiply(toMesh.get(bones[bone]) ?? IDENTITY, restTransforms[bone] ?? IDENTITY, work);
    matrices.set(normalMatrix(work, forNormals), bone * 32 + 16);
    matrices.set(multiply(work, geometry.toMesh, work), bone * 32);
  }
  for (const place of [POSITIONS, NORMALS]) {
    const source = arrays[place];
    if (source) arrays[place] = blend(mesh, matrices, place * 16, source, scratchArray(place, source.length));
  }
  geometry.toMesh = IDENTITY;
  geometry.bounds = null;
  currentMachine().clock.spend(vertexCount * COSTS.vertex);
}

function blend(
  mesh: SkinnedMesh,
  m: Float32Array,
  offset: number,
  source: Float32Array,
  out: Float32Array,
): Float32Array {
  const { vertexBones, vertexWeights, skinnedVertices } = mesh;
  for (let vertex = 0, at = 0; at < source.length; vertex++, at += 3) {
    const x = source[at];
    const y = source[at + 1];
    const z = source[at + 2];
    const first = vertex * BONES_PER_VERTEX;
    const hasBones = vertex < skinnedVertices && vertexWeights[first] > 0;
    let sumX = 0;
    let sumY = 0;
    let sumZ = 0;
    let total = 0;
    for (let i = first, end = first + (hasBones ? BONES_PER_VERTEX : 1); i < end; i++) {
      const weight = hasBones ? vertexWeights[i] : 1;
      if (weight === 0) break;
      const b = (hasBones ? vertexBones[i] : mesh.bones.length) * 32 + offset;
      sumX += weight * (m[b] * x + m[b + 1] * y + m[b + 2] * z + m[b + 3]);
      sumY += weight * (m[b + 4] * x + m[b + 5] * y + m[b + 6] * z + m[b + 7]);
      sumZ += weight * (m[b + 8] * x + m[b + 9] * y + m[b + 10] * z + m[b + 11]);
      total += weight;
    }
    const scale = 1 / total;
    out[at] = sumX * scale;
    out[at + 1] = sumY * scale;
    out[at + 2] = sumZ * scale;
  }
  return out;
}
