import { IDENTITY, type Matrix } from '../../graphics/3d/matrix.ts';
import { angleAndAxis, product, type Quaternion, unit } from '../../graphics/3d/quaternion.ts';
import { checkArgument } from '../cldc/checks.ts';
import { PROPERTY } from './animation/properties.ts';
import { isA, sceneClass } from './kinds.ts';
import { copyOut } from './members.ts';
import type { Object3D } from './Object3D.ts';
import { compositeOf } from './scene/coordinates.ts';
import { checkedRotation, storedMatrix } from './Transform.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Transformable: Transformable;
  }
}

/** The translation, the orientation as a unit quaternion, and the scale. */
const COMPONENTS = { tx: 0, ty: 0, tz: 0, qx: 0, qy: 0, qz: 0, qw: 1, sx: 1, sy: 1, sz: 1 };

const AFFINE_ROW = [0, 0, 0, 1];
/** The specification asks for only 16 significant bits, and exporters write a bottom row with rounding errors. */
const PRECISION = 2 ** -16;

export interface Transformable extends Object3D, Required<typeof COMPONENTS> {
  /** `null` stands for the identity. */
  matrix: Matrix | null;
}

function orientationOf(self: Transformable): Quaternion {
  return [self.qx, self.qy, self.qz, self.qw];
}

export function setOrientation(self: Transformable, quaternion: readonly number[]): void {
  [self.qx, self.qy, self.qz, self.qw] = unit(quaternion);
}

function setTranslation(self: Transformable, x: number, y: number, z: number): void {
  self.tx = Math.fround(x);
  self.ty = Math.fround(y);
  self.tz = Math.fround(z);
}

function setScale(self: Transformable, x: number, y: number, z: number): void {
  self.sx = Math.fround(x);
  self.sy = Math.fround(y);
  self.sz = Math.fround(z);
}

export function setMatrix(self: Transformable, matrix: Matrix | null): void {
  const mustBeAffine = matrix !== null && isA(self, 'Node');
  const isNearlyAffine = AFFINE_ROW.every((value, i) => Math.abs((matrix?.[12 + i] ?? 0) - value) <= PRECISION);
  checkArgument(!mustBeAffine || isNearlyAffine, "The bottom row of a node's matrix is not 0 0 0 1");
  self.matrix = matrix && storedMatrix(matrix, self.matrix);
  if (mustBeAffine) self.matrix?.set(AFFINE_ROW, 12);
}

export const transformableClass = sceneClass<Transformable>(
  'Transformable',
  { extends: 'Object3D', modifier: 'abstract' },
  {
    animators: {
      [PROPERTY.ORIENTATION]: setOrientation,
      [PROPERTY.SCALE]: (self, [x, y = x, z = x]) => setScale(self, x, y, z),
      [PROPERTY.TRANSLATION]: (self, [x, y, z]) => setTranslation(self, x, y, z),
    },
  },
)
  .state({ ...COMPONENTS, matrix: null })
  .methods({
    'void setOrientation(float angle, float ax, float ay, float az)': (self, degrees, x, y, z) =>
      setOrientation(self, checkedRotation(degrees, x, y, z)),
    'void preRotate(float angle, float ax, float ay, float az)': (self, degrees, x, y, z) =>
      setOrientation(self, product(checkedRotation(degrees, x, y, z), orientationOf(self))),
    'void postRotate(float angle, float ax, float ay, float az)': (self, degrees, x, y, z) =>
      setOrientation(self, product(orientationOf(self), checkedRotation(degrees, x, y, z))),
    'void getOrientation(float[] angleAxis)': (self, out) => copyOut(angleAndAxis(orientationOf(self)), out),
    'void setScale(float sx, float sy, float sz)': setScale,
    'void scale(float sx, float sy, float sz)': (self, x, y, z) =>
      setScale(self, self.sx * x, self.sy * y, self.sz * z),
    'void getScale(float[] xyz)': (self, out) => copyOut([self.sx, self.sy, self.sz], out),
    'void setTranslation(float tx, float ty, float tz)': setTranslation,
    'void translate(float tx, float ty, float tz)': (self, x, y, z) =>
      setTranslation(self, self.tx + x, self.ty + y, self.tz + z),
    'void getTranslation(float[] xyz)': (self, out) => copyOut([self.tx, self.ty, self.tz], out),
    'void setTransform(Transform? transform)': (self, transform) => setMatrix(self, transform?.matrix ?? null),
    'void getTransform(Transform transform)': (self, { matrix }) => matrix.set(self.matrix ?? IDENTITY),
    'void getCompositeTransform(Transform transform)': (self, { matrix }) => matrix.set(compositeOf(self)),
  });
