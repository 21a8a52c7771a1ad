/** The vertices of a mesh as they are drawn and picked: checked, and morphed or skinned. */
import { IDENTITY, identity, type Matrix, postScale, postTranslate } from '../../../graphics/3d/matrix.ts';
import type { IndexBuffer } from '../IndexBuffer.ts';
import { isA } from '../kinds.ts';
import type { Mesh } from '../Mesh.ts';
import { checkState } from '../members.ts';
import type { VertexArray } from '../VertexArray.ts';
import { type Attribute, COLORS, NORMALS, POSITIONS, type VertexBuffer } from '../VertexBuffer.ts';
import { boundsOf, colorsOf, coordinatesOf, normalsOf } from './floats.ts';
import { morph } from './morphing.ts';
import { skin } from './skinning.ts';

export interface Geometry {
  readonly buffer: VertexBuffer;
  readonly vertexCount: number;
  /** By the places in the buffer. Those of a morphed or skinned mesh last only until the next such mesh. */
  readonly arrays: (Float32Array | null)[];
  /** From the positions to the mesh's coordinates. */
  toMesh: Matrix;
  bounds: Float32Array | null;
  color: number;
}

export function floatsAt(place: number, array: VertexArray): Float32Array {
  return (place === NORMALS ? normalsOf : place === COLORS ? colorsOf : coordinatesOf)(array);
}

export function scaleAndBiasOf(attribute: Attribute | null): Matrix {
  if (!attribute) return IDENTITY;
  const { scale, bias } = attribute;
  const m = identity();
  postTranslate(m, bias[0], bias[1], bias[2]);
  postScale(m, scale, scale, scale);
  return m;
}

export function bufferGeometry(buffer: VertexBuffer): Geometry {
  const positions = buffer.attributes[POSITIONS];
  checkState(positions !== null, 'A vertex buffer has no positions');
  return {
    buffer,
    vertexCount: positions.array.vertexCount,
    arrays: buffer.attributes.map((attribute, place) => attribute && floatsAt(place, attribute.array)),
    toMesh: scaleAndBiasOf(positions),
    bounds: boundsOf(positions.array),
    color: buffer.defaultColor,
  };
}

export function meshGeometry(mesh: Mesh): Geometry {
  const geometry = bufferGeometry(mesh.vertices);
  if (isA(mesh, 'MorphingMesh')) morph(mesh, geometry);
  else if (isA(mesh, 'SkinnedMesh')) skin(mesh, geometry);
  return geometry;
}

export function checkIndices({ verticesNeeded }: IndexBuffer, { vertexCount }: Geometry): void {
  checkState(verticesNeeded <= vertexCount, 'An index buffer refers to a vertex that its vertex buffer does not have');
}
