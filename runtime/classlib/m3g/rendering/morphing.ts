import { clamp } from '../../../graphics/3d/functions.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { COSTS } from '../../../kernel/costs.ts';
import type { MorphingMesh } from '../MorphingMesh.ts';
import { checkState } from '../members.ts';
import type { VertexArray } from '../VertexArray.ts';
import { COLORS, POSITIONS } from '../VertexBuffer.ts';
import { floatsAt, type Geometry } from './geometry.ts';
import { scratchArray } from './scratch.ts';

/** Replaces each array that the morph targets have by B + sum(w (T - B)). */
export function morph({ vertices, targets, weights }: MorphingMesh, geometry: Geometry): void {
  for (const [place, attribute] of vertices.attributes.entries()) {
    const arrays = targets.map(({ attributes }) => attributes[place]?.array);
    if (!arrays.some(Boolean)) continue;
    checkState(
      attribute !== null && arrays.every((array) => array && isAlike(array, attribute.array)),
      'The morph targets and the base mesh do not have arrays of the same kinds and sizes',
    );
    const base = floatsAt(place, attribute.array);
    const result = scratchArray(place, base.length);
    result.set(base);
    for (const [index, array] of arrays.entries()) {
      if (array && weights[index] !== 0) addDifference(result, floatsAt(place, array), base, weights[index]);
    }
    if (place === COLORS) for (let i = 0; i < base.length; i++) result[i] = clamp(result[i], 0, 255);
    if (place === POSITIONS) geometry.bounds = null;
    geometry.arrays[place] = result;
  }
  geometry.color = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const base = (vertices.defaultColor >> shift) & 255;
    const channel = weights.reduce((sum, w, i) => sum + w * (((targets[i].defaultColor >> shift) & 255) - base), base);
    geometry.color |= Math.round(clamp(channel, 0, 255)) << shift;
  }
}

function isAlike(a: VertexArray, b: VertexArray): boolean {
  return (
    a.vertexCount === b.vertexCount && a.components === b.components && a.values.byteLength === b.values.byteLength
  );
}

function addDifference(result: Float32Array, target: Float32Array, base: Float32Array, weight: number): void {
  for (let i = 0; i < base.length; i++) result[i] += weight * (target[i] - base[i]);
  currentMachine().clock.spend(base.length * COSTS.morphedComponent);
}
