/** Turns nodes towards their alignment references, as the specification's page for `Node` describes. */
import { transformDirection, transformPoint } from '../../../graphics/3d/matrix.ts';
import {
  conjugate,
  NO_ROTATION,
  product,
  type Quaternion,
  rotated,
  rotationBetween,
} from '../../../graphics/3d/quaternion.ts';
import { lengthOf, normalized, subtract, type Vector } from '../../../graphics/3d/vector.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { checkState } from '../members.ts';
import type { Node } from '../Node.ts';
import { setOrientation } from '../Transformable.ts';
import { transformBetween } from './coordinates.ts';
import { ancestryOf, branchOf, isWithin } from './traversal.ts';

export const TARGET = { NONE: 144, ORIGIN: 145, X_AXIS: 146, Y_AXIS: 147, Z_AXIS: 148 } as const;

const AXES: readonly Vector[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
const [X, Y, Z] = AXES;

export function align(root: Node, reference: Node | null): void {
  const common = reference ?? root;
  checkArgument(ancestryOf(common).at(-1) === ancestryOf(root).at(-1), 'The reference is in another scene graph');
  for (const node of branchOf(root)) {
    const z = targetOf(node, node.zReference ?? common, node.zTarget);
    const y = targetOf(node, node.yReference ?? common, node.yTarget);
    if (z && y) {
      const first = turn(Z, z, Y);
      const [across, up] = rotated(y, conjugate(first));
      setOrientation(node, product(first, turn(Y, [across, up, 0], Z)));
    } else if (z) setOrientation(node, turn(Z, z, Y));
    else if (y) setOrientation(node, turn(Y, y, X));
  }
}

function turn(axis: Vector, target: Vector, fallbackAxis: Vector): Quaternion {
  return lengthOf(target) > 0 ? rotationBetween(axis, normalized(target), fallbackAxis) : NO_ROTATION;
}

/** The target vector, in the coordinates of the node's parent moved to the node's translation. */
function targetOf(node: Node, reference: Node, target: number): Vector | null {
  if (target === TARGET.NONE) return null;
  checkState(!isWithin(reference, node), 'A node is aligned to itself or to one of its descendants');
  const toParent = node.parent && transformBetween(reference, node.parent);
  checkState(toParent !== null, "A node's alignment reference is in another scene graph");
  if (target !== TARGET.ORIGIN) return transformDirection(toParent, AXES[target - TARGET.X_AXIS]);
  return subtract(transformPoint(toParent, [0, 0, 0]), [node.tx, node.ty, node.tz]);
}
