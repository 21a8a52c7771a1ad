import { javaClass } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { PACKAGE } from './kinds.ts';
import { TEXTURE_UNITS } from './limits.ts';
import { allocate, checkIndex, copyOut } from './members.ts';
import type { Node } from './Node.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    RayIntersection: RayIntersection;
  }
}

export interface RayIntersection extends JavaObject {
  intersected: Node | null;
  distance: number;
  submeshIndex: number;
  /** The origin and then the direction. */
  ray: Float32Array;
  normal: Float32Array;
  /** S and T for each texture unit. */
  texCoords: Float32Array;
}

export const rayIntersectionClass = javaClass<RayIntersection>(`${PACKAGE}/RayIntersection`, { ownsArrays: true })
  .state({ intersected: null, distance: 0, submeshIndex: 0, ray: null, normal: null, texCoords: null })
  .methods({
    'new()': (self) => {
      self.ray = allocate(Float32Array, 6).fill(1, 5);
      self.normal = allocate(Float32Array, 3).fill(1, 2);
      self.texCoords = allocate(Float32Array, 2 * TEXTURE_UNITS);
    },
    'Node? getIntersected()': (self) => self.intersected,
    'void getRay(float[] ray)': (self, out) => copyOut(self.ray, out),
    'float getDistance()': (self) => self.distance,
    'int getSubmeshIndex()': (self) => self.submeshIndex,
    'float getTextureS(int index)': (self, unit) => self.texCoords[2 * checkIndex(unit, TEXTURE_UNITS)],
    'float getTextureT(int index)': (self, unit) => self.texCoords[2 * checkIndex(unit, TEXTURE_UNITS) + 1],
    'float getNormalX()': (self) => self.normal[0],
    'float getNormalY()': (self) => self.normal[1],
    'float getNormalZ()': (self) => self.normal[2],
  });
