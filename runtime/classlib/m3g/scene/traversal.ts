/** Walks over a scene. None of them recurses, since a suite may nest its nodes to any depth. */
import { currentMachine } from '../../../jvm/current.ts';
import { COSTS } from '../../../kernel/costs.ts';
import { referencesOf } from '../kinds.ts';
import type { Node } from '../Node.ts';
import type { Object3D } from '../Object3D.ts';

export function spendOnObjects(count: number): void {
  currentMachine().clock.spend(count * COSTS.sceneObject);
}

/** Yields an object and all that it refers to, however indirectly, once each and depth first. */
export function* reachableFrom(root: Object3D): Generator<Object3D> {
  const seen = new Set<Object3D>();
  const pending = [root];
  for (let object = pending.pop(); object; object = pending.pop()) {
    if (seen.has(object)) continue;
    seen.add(object);
    spendOnObjects(1);
    yield object;
    for (const reference of referencesOf(object).reverse()) pending.push(reference);
  }
}

/**
 * Visits a node and its descendants, each before its children.
 * @param visit Returns what to pass on to the node's children, or `null` to skip them.
 */
export function descend<Inherited>(
  root: Node,
  initial: Inherited,
  visit: (node: Node, inherited: Inherited) => Inherited | null,
): void {
  const nodes = [root];
  const values = [initial];
  for (let node = nodes.pop(); node; node = nodes.pop()) {
    spendOnObjects(1);
    const passed = visit(node, values.pop() as Inherited);
    if (passed === null || !node.children) continue;
    for (let i = node.children.length - 1; i >= 0; i--) {
      nodes.push(node.children[i]);
      values.push(passed);
    }
  }
}

/** A node and its descendants, each before its children. */
export function branchOf(root: Node): Node[] {
  const nodes: Node[] = [];
  descend(root, 0, (node) => nodes.push(node));
  return nodes;
}

/** A node, its parent, and so on up to the root. */
export function ancestryOf(node: Node): Node[] {
  const ancestry: Node[] = [];
  for (let each: Node | null = node; each; each = each.parent) ancestry.push(each);
  spendOnObjects(ancestry.length);
  return ancestry;
}

/** Whether a node is `root` or one of its descendants. */
export function isWithin(node: Node, root: Node): boolean {
  return ancestryOf(node).includes(root);
}
