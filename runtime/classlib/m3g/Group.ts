import { checkArgument } from '../cldc/checks.ts';
import { isA, sceneClass } from './kinds.ts';
import { checkIndex } from './members.ts';
import { adopt, type Node } from './Node.ts';
import { pickAlongRay, pickThroughCamera } from './scene/picking.ts';
import { ancestryOf, isWithin } from './scene/traversal.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Group: Group;
  }
}

export type Group = Node;

function removeChild(self: Group, child: Node | null): void {
  if (child?.parent !== self || !self.children) return;
  const holdsBone = (node: Node): boolean =>
    isA(node, 'SkinnedMesh') && node.bones.some((bone) => isWithin(bone, child));
  checkArgument(!ancestryOf(self).some(holdsBone), 'The node is or holds a bone of a skinned mesh');
  self.children.splice(self.children.indexOf(child), 1);
  child.parent = null;
}

export const groupClass = sceneClass<Group>('Group', { extends: 'Node' }).methods({
  'new()': () => {},
  'void addChild(Node child)': (self, child) => {
    if (child.parent !== self) adopt(self, child);
  },
  'void removeChild(Node? child)': removeChild,
  'int getChildCount()': (self) => self.children?.length ?? 0,
  'Node getChild(int index)': ({ children }, index) => (children ?? [])[checkIndex(index, children?.length ?? 0)],
  'boolean pick(int scope, float ox, float oy, float oz, float dx, float dy, float dz, RayIntersection? ri)': (
    self,
    scope,
    ...ray
  ) => {
    const [ox, oy, oz, dx, dy, dz, result] = ray;
    checkArgument(dx !== 0 || dy !== 0 || dz !== 0, "The ray's direction is zero");
    return pickAlongRay(self, scope, { origin: [ox, oy, oz], direction: [dx, dy, dz] }, result);
  },
  'boolean pick(int scope, float x, float y, Camera camera, RayIntersection? ri)': pickThroughCamera,
});
