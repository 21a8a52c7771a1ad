import type { Block } from './blocks.ts';

/** The host's parser recurses, and may be called with the Java stack already deep. */
const MAX_NESTING = 100;

export type Node =
  | { readonly kind: 'block'; readonly block: Block; readonly next: Block | null }
  /** A loop whose head is `block`: jumping back to that is a `continue`. */
  | { readonly kind: 'loop'; readonly block: Block; readonly body: readonly Node[] }
  /** Statements that `block` follows: jumping forwards to it is a `break`. */
  | { readonly kind: 'before'; readonly block: Block; readonly body: readonly Node[] };

export interface Structure {
  /** Every block, each after all of its predecessors except those that reach it by a back edge. */
  readonly order: readonly Block[];
  /** Every cycle passes through one of these. */
  readonly loopHeads: ReadonlySet<Block>;
  /** `null` if the graph cannot be written as nested loops, or only very deeply. */
  readonly tree: readonly Node[] | null;
}

type Loops = ReadonlyMap<Block, ReadonlySet<Block>>;

/** Arranges blocks as loops and labelled statements. It works from the graph, since old compilers test loops at the bottom. */
export function structure(entry: Block): Structure {
  const order = reversePostorder(entry);
  const position = new Map(order.map((block, index) => [block, index]));
  const predecessors = new Map(order.map((block): [Block, Block[]] => [block, []]));
  for (const block of order) for (const successor of block.successors) predecessors.get(successor)?.push(block);

  const loops = new Map<Block, Set<Block>>();
  for (const [index, head] of order.entries()) {
    const tails = (predecessors.get(head) as Block[]).filter((block) => (position.get(block) as number) >= index);
    if (tails.length === 0) continue;
    const members = new Set([head, ...tails]);
    for (const member of members)
      if (member !== head) for (const block of predecessors.get(member) ?? []) members.add(block);
    loops.set(head, members);
  }
  // If the entry can reach a loop's tail without passing its head, the loop has a second entry and is irreducible.
  const isReducible = [...loops.values()].every((members) => !members.has(entry));
  return {
    order,
    loopHeads: new Set(loops.keys()),
    tree: isReducible ? (arrange(order, loops, 0)?.nodes ?? null) : null,
  };
}

function reversePostorder(entry: Block): Block[] {
  // Taking the later successor first leaves the earlier one next in the order, as it was in the bytecode.
  const visit = (block: Block) => ({ block, rest: [...block.successors].sort((a, b) => a.pc - b.pc) });
  const finished: Block[] = [];
  const seen = new Set([entry]);
  for (const path = [visit(entry)]; path.length > 0; ) {
    const { block, rest } = path[path.length - 1];
    const successor = rest.pop();
    if (!successor) {
      finished.push(block);
      path.pop();
    } else if (!seen.has(successor)) {
      seen.add(successor);
      path.push(visit(successor));
    }
  }
  return finished.reverse();
}

interface Placed {
  readonly node: Node;
  /** The last of this level's units that the node holds. */
  readonly last: number;
  readonly depth: number;
}

/** Lays out one level: the whole method, or the blocks of a loop from its head on. */
function arrange(blocks: readonly Block[], loops: Loops, level: number): { nodes: Node[]; depth: number } | null {
  if (level > MAX_NESTING) return null;
  const units = unitsOf(blocks, loops, level > 0);
  const placed: Placed[] = [];
  /** For each block, the first unit that must break out to it. */
  const firstJump = new Map<Block, number>();

  for (const [index, { members, isLoop }] of units.entries()) {
    const [block] = members;
    const from = firstJump.get(block);
    if (from !== undefined) {
      const inside = placed.splice(placed.findLastIndex(({ last }) => last < from) + 1);
      const node: Node = { kind: 'before', block, body: inside.map((each) => each.node) };
      placed.push({ node, last: index - 1, depth: deepest(inside) + 1 });
    }
    const next = units[index + 1]?.members[0] ?? null;
    const inner = isLoop ? arrange(members, loops, level + 1) : { nodes: [], depth: 0 };
    if (!inner) return null;
    const node: Node = isLoop ? { kind: 'loop', block, body: inner.nodes } : { kind: 'block', block, next };
    placed.push({ node, last: index, depth: inner.depth + 1 });
    for (const target of members.flatMap((member) => jumpsOf(member, isLoop ? null : next))) {
      if (!firstJump.has(target)) firstJump.set(target, index);
    }
  }
  const depth = deepest(placed);
  return depth > MAX_NESTING ? null : { nodes: placed.map(({ node }) => node), depth };
}

/** Splits a level into single blocks and whole inner loops. */
function unitsOf(blocks: readonly Block[], loops: Loops, isLoopBody: boolean): { members: Block[]; isLoop: boolean }[] {
  const taken = new Set<Block>();
  return blocks.flatMap((block, index) => {
    if (taken.has(block)) return [];
    const loop = isLoopBody && index === 0 ? undefined : loops.get(block);
    const members = loop ? blocks.filter((member) => loop.has(member)) : [block];
    for (const member of members) taken.add(member);
    return { members, isLoop: loop !== undefined };
  });
}

/** The blocks that this one must jump to, given the one that it can fall into. */
function jumpsOf({ exit }: Block, next: Block | null): Block[] {
  if (exit.kind === 'none') return [];
  if (exit.kind === 'switch') return [...exit.cases.keys(), ...(exit.target === next ? [] : [exit.target])];
  return (exit.kind === 'if' ? [exit.taken, exit.target] : [exit.target]).filter((target) => target !== next);
}

function deepest(placed: readonly Placed[]): number {
  return placed.reduce((most, { depth }) => Math.max(most, depth), 0);
}
