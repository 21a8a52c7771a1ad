import { IDENTITY, type Matrix } from '../../graphics/3d/matrix.ts';
import { spendOnElements } from '../../jvm/binding/helpers.ts';
import { checkArgument, checkRange } from '../cldc/checks.ts';
import type { Group } from './Group.ts';
import { sceneClass } from './kinds.ts';
import { BONES_PER_VERTEX, MAX_VERTICES } from './limits.ts';
import { constructMesh, type Mesh } from './Mesh.ts';
import { allocate, checkBetween, checkLength } from './members.ts';
import { adopt, type Node } from './Node.ts';
import { transformBetween } from './scene/coordinates.ts';
import { isWithin } from './scene/traversal.ts';
import { storedMatrix } from './Transform.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    SkinnedMesh: SkinnedMesh;
  }
}

/** Its skeleton is its only child. */
export interface SkinnedMesh extends Mesh {
  bones: Node[];
  /** From the mesh to each bone, at rest. */
  restTransforms: Matrix[];
  /** `BONES_PER_VERTEX` for each vertex, as indices of `bones`. */
  vertexBones: Int32Array;
  /** The weights of those. The places that are not in use come last, and have zero. */
  vertexWeights: Float32Array;
  /** One more than the last vertex that has a bone. */
  skinnedVertices: number;
}

export function setSkeleton(self: SkinnedMesh, skeleton: Group): void {
  adopt(self, skeleton);
  self.bones = [];
  self.restTransforms = [];
  self.vertexBones = allocate(Int32Array, 0);
  self.vertexWeights = allocate(Float32Array, 0);
}

/** Returns -1 for a node of the skeleton that is not a bone. */
function indexOfBone(self: SkinnedMesh, node: Node): number {
  checkArgument(node !== self && isWithin(node, self), "The node is not in the mesh's skeleton");
  return self.bones.indexOf(node);
}

function makeRoom(self: SkinnedMesh, vertices: number): void {
  self.skinnedVertices = Math.max(self.skinnedVertices, vertices);
  const { vertexBones, vertexWeights } = self;
  if (vertices * BONES_PER_VERTEX <= vertexBones.length) return;
  const inBuffer = self.vertices.attributes.find(Boolean)?.array.vertexCount ?? 0;
  const length = BONES_PER_VERTEX * (vertices <= inBuffer ? inBuffer : Math.min(2 * vertices, MAX_VERTICES));
  [self.vertexBones, self.vertexWeights] = [allocate(Int32Array, length), allocate(Float32Array, length)];
  self.vertexBones.set(vertexBones);
  self.vertexWeights.set(vertexWeights);
}

/** A vertex that has all the bones it can have gives up its lightest for a heavier one. */
function addWeight({ vertexBones, vertexWeights }: SkinnedMesh, vertex: number, bone: number, weight: number): void {
  let lightest = vertex * BONES_PER_VERTEX;
  for (let at = lightest; at < (vertex + 1) * BONES_PER_VERTEX; at++) {
    if (vertexWeights[at] === 0 || vertexBones[at] === bone) {
      vertexBones[at] = bone;
      vertexWeights[at] += weight;
      return;
    }
    if (vertexWeights[at] < vertexWeights[lightest]) lightest = at;
  }
  if (weight <= vertexWeights[lightest]) return;
  vertexBones[lightest] = bone;
  vertexWeights[lightest] = weight;
}

function addTransform(self: SkinnedMesh, node: Node, weight: number, first: number, count: number): void {
  let bone = indexOfBone(self, node);
  checkBetween('weight', weight, 1, Infinity);
  checkRange(MAX_VERTICES, first, checkBetween('number of vertices', count, 1, Infinity));
  if (bone < 0) {
    self.restTransforms.push(storedMatrix(transformBetween(self, node) ?? IDENTITY));
    bone = self.bones.push(node) - 1;
  }
  makeRoom(self, first + count);
  for (let vertex = first; vertex < first + count; vertex++) addWeight(self, vertex, bone, weight);
  spendOnElements(count * BONES_PER_VERTEX);
}

function getBoneVertices(
  self: SkinnedMesh,
  node: Node,
  indices: Int32Array | null,
  shares: Float32Array | null,
): number {
  const bone = indexOfBone(self, node);
  const { vertexBones, vertexWeights } = self;
  const places = [...vertexBones.keys()].filter((at) => vertexBones[at] === bone && vertexWeights[at] > 0);
  spendOnElements(vertexBones.length);
  if (!indices || !shares) return places.length;
  for (const array of [indices, shares]) checkLength(array, places.length);
  for (const [i, at] of places.entries()) {
    const start = at - (at % BONES_PER_VERTEX);
    indices[i] = start / BONES_PER_VERTEX;
    shares[i] = vertexWeights[at] / vertexWeights.subarray(start, start + BONES_PER_VERTEX).reduce((a, b) => a + b);
  }
  return places.length;
}

export const skinnedMeshClass = sceneClass<SkinnedMesh>('SkinnedMesh', { extends: 'Mesh' })
  .state({ bones: null, restTransforms: null, vertexBones: null, vertexWeights: null, skinnedVertices: 0 })
  .methods({
    'new(VertexBuffer vertices, IndexBuffer submesh, Appearance? appearance, Group skeleton)': (
      self,
      vertices,
      submesh,
      appearance,
      skeleton,
    ) => {
      constructMesh(self, vertices, [submesh], [appearance]);
      setSkeleton(self, skeleton);
    },
    'new(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[]? appearances, Group skeleton)': (
      self,
      vertices,
      submeshes,
      appearances,
      skeleton,
    ) => {
      constructMesh(self, vertices, submeshes, appearances);
      setSkeleton(self, skeleton);
    },
    'Group? getSkeleton()': (self) => self.children?.[0] ?? null,
    'void addTransform(Node bone, int weight, int firstVertex, int numVertices)': addTransform,
    'void getBoneTransform(Node bone, Transform transform)': (self, node, { matrix }) =>
      matrix.set(self.restTransforms[indexOfBone(self, node)] ?? IDENTITY),
    'int getBoneVertices(Node bone, int[]? indices, float[]? weights)': getBoneVertices,
  });
