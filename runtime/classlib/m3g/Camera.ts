import { clamp, RADIANS_PER_DEGREE } from '../../graphics/3d/functions.ts';
import { IDENTITY, identity, type Matrix } from '../../graphics/3d/matrix.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import { tan } from '../../kernel/trigonometry.ts';
import { checkArgument } from '../cldc/checks.ts';
import { type Animator, PROPERTY } from './animation/properties.ts';
import { sceneClass } from './kinds.ts';
import { checkLength, ints } from './members.ts';
import type { Node } from './Node.ts';
import { storedMatrix } from './Transform.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Camera: Camera;
  }
}

export const PROJECTION = { GENERIC: 48, PARALLEL: 49, PERSPECTIVE: 50 } as const;

/** The floats that are nearest to 0 and to 180, between them. */
const LEAST_POSITIVE = 2 ** -149;
const WIDEST_ANGLE = 180 - 2 ** -16;

export interface Camera extends Node {
  projectionType: number;
  /** `null` stands for the identity. */
  genericProjection: Matrix | null;
  fovy: number;
  aspectRatio: number;
  near: number;
  far: number;
}

/** Returns `null` if the view volume is empty. */
export function projectionOf(camera: Camera): Matrix | null {
  const { projectionType, fovy, aspectRatio, near, far } = camera;
  if (projectionType === PROJECTION.GENERIC) return camera.genericProjection ?? IDENTITY;
  if (near === far) return null;
  const isParallel = projectionType === PROJECTION.PARALLEL;
  const halfHeight = isParallel ? fovy / 2 : tan((fovy / 2) * RADIANS_PER_DEGREE);
  const depth = far - near;
  const m = identity();
  m[0] = 1 / (aspectRatio * halfHeight);
  m[5] = 1 / halfHeight;
  if (isParallel) m.set([-2 / depth, -(near + far) / depth], 10);
  else m.set([-(near + far) / depth, (-2 * near * far) / depth, 0, 0, -1, 0], 10);
  return m;
}

export function checkedProjectionOf(camera: Camera): Matrix {
  const projection = projectionOf(camera);
  if (!projection) throw exception('ArithmeticException', "The camera's near and far planes are the same");
  return projection;
}

function projectionSetter(projectionType: number) {
  return (self: Camera, fovy: number, aspectRatio: number, near: number, far: number): void => {
    checkArgument(!(fovy <= 0 || aspectRatio <= 0), 'The field of view and the aspect ratio must be positive');
    if (projectionType === PROJECTION.PERSPECTIVE) {
      checkArgument(!(fovy >= 180), 'The field of view must be less than 180 degrees');
      checkArgument(!(near <= 0 || far <= 0), 'The near and far distances must be positive');
    }
    Object.assign(self, { projectionType, fovy, aspectRatio, near, far });
  };
}

function distanceAnimator(key: 'near' | 'far'): Animator<Camera> {
  return (self, [value]) => {
    self[key] = self.projectionType === PROJECTION.PERSPECTIVE ? Math.max(value, LEAST_POSITIVE) : value;
  };
}

export const cameraClass = sceneClass<Camera>(
  'Camera',
  { extends: 'Node' },
  {
    animators: {
      [PROPERTY.NEAR_DISTANCE]: distanceAnimator('near'),
      [PROPERTY.FAR_DISTANCE]: distanceAnimator('far'),
      [PROPERTY.FIELD_OF_VIEW]: (self, [value]) => {
        const widest = self.projectionType === PROJECTION.PERSPECTIVE ? WIDEST_ANGLE : Infinity;
        self.fovy = clamp(value, LEAST_POSITIVE, widest);
      },
    },
  },
)
  .constants(ints(PROJECTION))
  .state({ projectionType: PROJECTION.GENERIC, genericProjection: null, fovy: 0, aspectRatio: 0, near: 0, far: 0 })
  .methods({
    'new()': () => {},
    'void setParallel(float fovy, float aspectRatio, float near, float far)': projectionSetter(PROJECTION.PARALLEL),
    'void setPerspective(float fovy, float aspectRatio, float near, float far)': projectionSetter(
      PROJECTION.PERSPECTIVE,
    ),
    'void setGeneric(Transform transform)': (self, { matrix }) => {
      self.genericProjection = storedMatrix(matrix, self.genericProjection);
      self.projectionType = PROJECTION.GENERIC;
    },
    'int getProjection(Transform? transform)': (self, transform) => {
      transform?.matrix.set(checkedProjectionOf(self));
      return self.projectionType;
    },
    'int getProjection(float[]? params)': ({ projectionType, fovy, aspectRatio, near, far }, parameters) => {
      if (parameters) checkLength(parameters, 4);
      if (projectionType !== PROJECTION.GENERIC) parameters?.set([fovy, aspectRatio, near, far]);
      return projectionType;
    },
  });
