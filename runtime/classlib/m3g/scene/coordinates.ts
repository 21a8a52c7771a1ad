/** The transformations between the coordinate systems of a scene's nodes. */
import { identity, inverse, type Matrix, multiply, postScale, rotation } from '../../../graphics/3d/matrix.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import type { Node } from '../Node.ts';
import type { Transformable } from '../Transformable.ts';
import { ancestryOf } from './traversal.ts';

/** A new matrix of T R S M. */
export function compositeOf(self: Transformable): Matrix {
  const m = rotation(self.qx, self.qy, self.qz, self.qw, identity());
  postScale(m, self.sx, self.sy, self.sz);
  m[3] = self.tx;
  m[7] = self.ty;
  m[11] = self.tz;
  return self.matrix ? multiply(m, self.matrix, m) : m;
}

/** A new matrix from a node's coordinates to wherever `fromParent` leads. */
export function throughParent(node: Node, fromParent: Matrix): Matrix {
  const m = compositeOf(node);
  return multiply(fromParent, m, m);
}

export function checkedInverse(m: Matrix): Matrix {
  const result = inverse(m);
  if (!result) throw exception('ArithmeticException', 'The transformation cannot be inverted');
  return result;
}

/** Returns `null` if the nodes are in different scene graphs. */
export function transformBetween(from: Node, to: Node): Matrix | null {
  const up = ancestryOf(from);
  const down = ancestryOf(to);
  if (up.at(-1) !== down.at(-1)) return null;
  while (up.length > 0 && up.at(-1) === down.at(-1)) {
    up.pop();
    down.pop();
  }
  const toCommon = (path: Node[]): Matrix => path.reduceRight((m, node) => throughParent(node, m), identity());
  return down.length === 0 ? toCommon(up) : multiply(checkedInverse(toCommon(down)), toCommon(up));
}
