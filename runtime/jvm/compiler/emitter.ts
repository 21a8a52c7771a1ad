import {
  type Block,
  type Cause,
  CHARGE_CLOCK,
  type Part,
  type Point,
  type Stop,
  stackVariable,
  variablesOf,
} from './blocks.ts';
import { type Node, type Structure, structure } from './structure.ts';

const OBJECT_NAMES = /\b(clock|executor|heap|k\d+)\b/g;

/** Generated code, and the ids of the first and last places in it that can be resumed. */
interface Text {
  readonly code: string;
  readonly resumes?: readonly [first: number, last: number];
}

type Piece = Text | { readonly resumeAt: number };

export interface EmitOptions {
  /** Whether a fault must keep the method's variables even where it has no handler, to release its lock. */
  readonly isSynchronized: boolean;
  readonly forceSuspension: boolean;
  /** Whether every block can be resumed, since another build may have taken any of them for the head of a loop. */
  readonly isPlain: boolean;
}

/**
 * Writes the body of a method, in either its starting or its resuming version.
 *
 * To stop, code sets `at` to the id of its site and breaks out of `kept`, or out of `lost` if its variables are dead.
 * A fault leaves its operands in `e0` and `e1`.
 * The resuming version starts with `at` set, skips everything before that site, and then clears it. Ids increase
 * through the text, so each skip is one comparison, and a loop that has no site is unchanged.
 */
export class Emitter {
  /** Each point with its id. */
  readonly ids = new Map<Point, number>();
  /** Where each handler's block is entered. */
  readonly handlerEntries = new Map<Block, Point>();
  /** The labels that the body breaks out of. They are known once it has been written. */
  readonly exits = new Set<'kept' | 'lost'>();
  /** The objects that its loops refer to, an inner loop's before an outer one's. */
  readonly namedInLoops = new Set<string>();
  private readonly structure: Structure;
  private readonly labels: ReadonlyMap<Block, number>;
  private readonly parts = new Map<Block, Part[]>();
  private resuming = false;

  constructor(
    private readonly entry: Block,
    private readonly options: EmitOptions,
  ) {
    this.structure = structure(entry);
    this.labels = new Map(this.structure.order.map((block, index) => [block, index]));
    for (const block of this.structure.order) this.parts.set(block, [...this.openingOf(block), ...block.parts]);
  }

  body(resuming: boolean): string {
    this.resuming = resuming;
    const { tree } = this.structure;
    return tree ? this.nodes(tree).code : this.dispatchLoop();
  }

  private openingOf(block: Block): Part[] {
    const { locals, stack: types } = block.entry;
    const stack = types.map((type, depth) => ({ type, code: stackVariable(type, depth) ?? '0' }));
    const point = (stop: Stop, results: string[], cause: Cause): Point => ({
      pc: block.pc,
      place: { stop, subroutines: block.subroutines, locals, stack },
      cause,
      live: variablesOf(block.entry),
      results,
      handlers: [],
    });
    const parts: Part[] = [];
    if (block.isHandler) {
      const entry = point('handler', ['A0'], null);
      this.handlerEntries.set(block, entry);
      parts.push({ kind: 'suspension', point: entry, condition: null });
    }
    if (this.structure.loopHeads.has(block)) {
      parts.push(`${CHARGE_CLOCK}work=0;`, {
        kind: 'suspension',
        point: point('loop', [], 'check'),
        condition: 'clock.fuel<0',
      });
    } else if (this.options.isPlain && block !== this.entry) {
      parts.push({ kind: 'suspension', point: point('loop', [], null), condition: 'false' });
    }
    return block.cost > 0 ? [...parts, `work=work+${block.cost}|0;`] : parts;
  }

  private node(node: Node): Piece[] {
    if (node.kind === 'block') return this.block(node.block, node.next);
    const { code, resumes } = this.nodes(node.body);
    const label = this.labels.get(node.block);
    if (node.kind === 'before') return [{ code: `B${label}:{${code}}`, resumes }];
    if (!this.resuming) for (const name of code.match(OBJECT_NAMES) ?? []) this.namedInLoops.add(name);
    if (!resumes || holdsLoop(node.body)) return [{ code: `L${label}:for(;;){${code}}`, resumes }];
    // An innermost loop finishes the iteration that it stopped in, and continues in a copy without the skips.
    this.resuming = false;
    const plain = this.nodes(node.body).code;
    this.resuming = true;
    return [{ code: `if(at>0)L${label}:do{${code}}while(false);L${label}:for(;;){${plain}}`, resumes }];
  }

  private nodes(nodes: readonly Node[]): Text {
    return this.sequence(nodes.flatMap((node) => this.node(node)));
  }

  /** The fallback that works for any graph: a `switch` in a loop. */
  private dispatchLoop(): string {
    const { order } = this.structure;
    const texts = order.map((block, index) => this.sequence(this.block(block, order[index + 1] ?? null)));
    const entries = texts.map(({ resumes }, index) => (resumes ? `if(at>=${resumes[0]})next=${index};` : ''));
    const cases = texts.map(({ code }, index) => `case ${index}:${code}`);
    return `let next=0;${entries.join('')}dispatch:for(;;)switch(next){${cases.join('')}}`;
  }

  private block(block: Block, next: Block | null): Piece[] {
    return [...(this.parts.get(block) as Part[]).flatMap((part) => this.part(part)), { code: this.exit(block, next) }];
  }

  private part(part: Part): Piece[] {
    if (typeof part === 'string') return [{ code: part }];
    const { point, condition } = part;
    if (!this.ids.has(point)) this.ids.set(point, this.ids.size + 1);
    const id = this.ids.get(point) as number;
    if (part.kind === 'fault') {
      const label = point.handlers.length > 0 || point.place || this.options.isSynchronized ? 'kept' : 'lost';
      this.exits.add(label);
      const operands = part.operands.map((operand, index) => `e${index}=${operand};`).join('');
      return [{ code: `if(${condition}){at=${id};${operands}break ${label}}` }];
    }
    const pieces: Piece[] = [];
    const forced = this.options.forceSuspension ? '||force()' : '';
    if (condition !== null) {
      this.exits.add('kept');
      pieces.push({ code: `if(${condition}${forced}){at=${id};break kept}` });
    }
    const isEntered = condition !== null || point.results.length > 0;
    return this.resuming && isEntered ? [...pieces, { resumeAt: id }] : pieces;
  }

  private exit(from: Block, next: Block | null): string {
    const { exit } = from;
    if (exit.kind === 'none') return '';
    const go = (target: Block): string => (target === next ? '' : this.jump(from, target));
    if (exit.kind === 'goto') return go(exit.target);
    if (exit.kind === 'switch') {
      const cases = [...exit.cases].map(([target, keys]) => `case ${keys.join(':case ')}:${this.jump(from, target)}`);
      return `switch(${exit.value}){${cases.join('')}}${go(exit.target)}`;
    }
    if (exit.taken === next) return `if(!(${exit.condition})){${go(exit.target)}}`;
    return `if(${exit.condition}){${go(exit.taken)}}${go(exit.target)}`;
  }

  private jump(from: Block, target: Block): string {
    const label = this.labels.get(target) as number;
    if (!this.structure.tree) return `next=${label};continue dispatch;`;
    return label <= (this.labels.get(from) as number) ? `continue L${label};` : `break B${label};`;
  }

  /** Joins pieces, guarding each stretch so that it is skipped on the way to a later site. */
  private sequence(pieces: readonly Piece[]): Text {
    let done = '';
    let stretch = '';
    let resumes: [number, number] | undefined;
    for (const piece of pieces) {
      const range = 'resumeAt' in piece ? [piece.resumeAt, piece.resumeAt] : piece.resumes;
      if (range) {
        if (stretch !== '') done += `if(at<${range[0]}){${stretch}}`;
        stretch = '';
        resumes = [resumes?.[0] ?? range[0], range[1]];
      }
      stretch += 'resumeAt' in piece ? 'at=0;' : piece.code;
    }
    return { code: done + stretch, resumes };
  }
}

function holdsLoop(nodes: readonly Node[]): boolean {
  return nodes.some((node) => node.kind === 'loop' || (node.kind === 'before' && holdsLoop(node.body)));
}
