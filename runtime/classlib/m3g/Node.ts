import { checkArgument } from '../cldc/checks.ts';
import { flagAnimator, numberAnimator, PROPERTY } from './animation/properties.ts';
import { isA, sceneClass } from './kinds.ts';
import { checkOneOf, ints, rangeSetter, setter } from './members.ts';
import { align, TARGET } from './scene/alignment.ts';
import { transformBetween } from './scene/coordinates.ts';
import { isWithin } from './scene/traversal.ts';
import type { Transformable } from './Transformable.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Node: Node;
  }
}

export interface Node extends Transformable {
  parent: Node | null;
  /** A group's children, or a skinned mesh's skeleton. `null` until there is one. */
  children: Node[] | null;
  isRendered: boolean;
  isPickable: boolean;
  alphaFactor: number;
  scope: number;
  zTarget: number;
  yTarget: number;
  zReference: Node | null;
  yReference: Node | null;
}

export function adopt(parent: Node, child: Node): void {
  checkArgument(!isA(child, 'World'), 'A World cannot be a child');
  checkArgument(child.parent === null, 'The node has a parent already');
  checkArgument(!isWithin(parent, child), 'A node cannot be its own descendant');
  parent.children ??= [];
  parent.children.push(child);
  child.parent = parent;
}

function isZ(axis: number): boolean {
  return checkOneOf('axis', axis, [TARGET.Y_AXIS, TARGET.Z_AXIS]) === TARGET.Z_AXIS;
}

export const nodeClass = sceneClass<Node>(
  'Node',
  { extends: 'Transformable', modifier: 'abstract' },
  {
    references: (self) => self.children ?? [],
    animators: {
      [PROPERTY.ALPHA]: numberAnimator('alphaFactor', 0, 1),
      [PROPERTY.PICKABILITY]: flagAnimator('isPickable'),
      [PROPERTY.VISIBILITY]: flagAnimator('isRendered'),
    },
  },
)
  .constants(ints(TARGET))
  .state({
    parent: null,
    children: null,
    isRendered: true,
    isPickable: true,
    alphaFactor: 1,
    scope: -1,
    zTarget: TARGET.NONE,
    yTarget: TARGET.NONE,
    zReference: null,
    yReference: null,
  })
  .methods({
    'void setRenderingEnable(boolean enable)': setter('isRendered'),
    'boolean isRenderingEnabled()': (self) => self.isRendered,
    'void setPickingEnable(boolean enable)': setter('isPickable'),
    'boolean isPickingEnabled()': (self) => self.isPickable,
    'void setScope(int scope)': setter('scope'),
    'int getScope()': (self) => self.scope,
    'void setAlphaFactor(float alphaFactor)': rangeSetter('alphaFactor', 0, 1),
    'float getAlphaFactor()': (self) => self.alphaFactor,
    'Node? getParent()': (self) => self.parent,
    'boolean getTransformTo(Node target, Transform transform)': (self, target, transform) => {
      const matrix = transformBetween(self, target);
      if (matrix) transform.matrix.set(matrix);
      return matrix !== null;
    },
    'final void align(Node? reference)': align,
    'void setAlignment(Node? zRef, int zTarget, Node? yRef, int yTarget)': (
      self,
      zReference,
      zTarget,
      yReference,
      yTarget,
    ) => {
      for (const target of [zTarget, yTarget]) checkOneOf('alignment target', target, Object.values(TARGET));
      const isSame = zReference === yReference && zTarget === yTarget && zTarget !== TARGET.NONE;
      checkArgument(!isSame, 'The Y and Z axes cannot have the same target');
      checkArgument(zReference !== self && yReference !== self, 'A node cannot be aligned to itself');
      Object.assign(self, { zReference, zTarget, yReference, yTarget });
    },
    'int getAlignmentTarget(int axis)': (self, axis) => (isZ(axis) ? self.zTarget : self.yTarget),
    'Node? getAlignmentReference(int axis)': (self, axis) => (isZ(axis) ? self.zReference : self.yReference),
  });
