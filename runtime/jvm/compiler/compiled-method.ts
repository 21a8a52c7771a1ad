import { ACCESS, type Code } from '../classfile/class-file.ts';
import { evaluate } from '../evaluate.ts';
import type { Method, Routine } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { Value } from '../objects.ts';
import { baseCaseOf } from './base-cases.ts';
import { type Point, TEMPORARIES } from './blocks.ts';
import { type EmitOptions, Emitter } from './emitter.ts';
import { FlowGraph } from './flow-graph.ts';
import type { Pasteable } from './pasting.ts';
import { Site } from './site.ts';
import type { Support } from './support.ts';

/** The words of the host's stack that a call takes besides its variables, and the words in one unit of depth. */
const FRAME_OVERHEAD_WORDS = 20;
const WORDS_PER_DEPTH = 8;
/** Each takes a word of the host's stack that the method's weight leaves out. */
const MAX_COPIED_NAMES = 16;

type Resume = (room: number, siteId: number, values: Value[]) => Value;
/** What generated code calls when it stops. A fault passes its operands. */
type Leave = (siteId: number, room: number, values: Value[] | null, first: never, second: never) => Value;

/**
 * A Java method as JavaScript: one function that starts it, and a second, made when first needed, that resumes it.
 * No text from the class file is in either. They name only their own variables, `Support`, and linked objects.
 */
export class CompiledMethod {
  readonly start: Routine;
  /** By id. */
  readonly sites: Site[] = [];
  /** What a frame keeps, in order. `work` is the bytecodes that have run and are not yet on the clock. */
  readonly variables: readonly string[];
  /** Which of those holds the object that a synchronized method has locked; -1 in any other. */
  readonly lockIndex: number;
  /** What a call of it adds to the depth of the stack. */
  readonly weight: number;
  /** Set if it never suspends, and so can be pasted into a caller. */
  readonly pasteable: Pasteable | null = null;
  readonly graph: FlowGraph;
  private readonly emitter: Emitter;
  private resumer: Resume | null = null;
  /** Set as the resuming function returns, if it is to be called again at once. */
  private restart: { site: Site; values: Value[] } | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly support: Support,
    readonly source: Method,
    readonly code: Code,
    options: Omit<EmitOptions, 'isSynchronized'>,
  ) {
    this.graph = new FlowGraph(machine, source, code, options.isPlain);
    this.weight = Math.ceil((this.graph.variables.size + FRAME_OVERHEAD_WORDS) / WORDS_PER_DEPTH);
    // The weight is that of the code without a debugger's stops, so that the stack overflows at the same depth.
    if (machine.debuggee) this.graph = new FlowGraph(machine, source, code, options.isPlain, machine.debuggee);
    else if (!options.isPlain) {
      const baseCase = baseCaseOf(this.graph);
      if (baseCase) this.graph = new FlowGraph(machine, source, code, false, null, baseCase);
    }
    this.emitter = new Emitter(this.graph.entry, { isSynchronized: source.has(ACCESS.synchronized), ...options });
    const body = this.emitter.body(false);
    const lock = source.has(ACCESS.synchronized) ? ['lock'] : [];
    this.variables = [...new Set(['work', ...lock, ...[...this.emitter.ids.keys()].flatMap(({ live }) => live)])];
    this.lockIndex = this.variables.indexOf('lock');
    const { parameters } = this.graph;
    const locals = this.variables.filter((name) => !parameters.includes(name));
    const text = this.complete(['at', ...locals.map(initialValue)], body);
    this.start = this.define(['room', ...parameters], text, this.leave);
    if (!this.emitter.exits.has('kept')) {
      this.pasteable = { parameters, text, scope: this.graph.scope.set('leave', this.leave) };
    }
    this.createSites();
  }

  /** Runs the method from a site. This loops, so that the host's stack does not grow however often it restarts. */
  resume(room: number, site: Site, values: Value[]): Value {
    this.resumer ??= this.define<Resume>(
      ['room', 'at', 'values'],
      this.complete(['at=at|0', ...this.variables.map(restore)], this.emitter.body(true)),
      this.leaveResumed,
    );
    let result = this.resumer(room, site.id, values);
    for (let next = this.restart; next; next = this.restart) {
      this.restart = null;
      result = this.resumer(room, next.site.id, next.values);
    }
    return result;
  }

  /** The value of a variable or a constant of the generated code, in a frame with these values. */
  valueOf(code: string, values: readonly Value[]): Value {
    const index = this.variables.indexOf(code);
    if (index >= 0) return values[index];
    if (code === 'null') return null;
    for (const [object, link] of this.graph.links) if (link === code) return object as Value;
    return Number(code.replace(/[()]/g, ''));
  }

  blankValues(): Value[] {
    return this.variables.map((name) => (isReference(name) ? null : 0));
  }

  /** The whole of a function's body. The host inlines by size, so what is not used is left out. */
  private complete(declarations: string[], body: string): string {
    const { graph, emitter } = this;
    let code = body;
    if (emitter.exits.has('kept')) code = `kept:{${code}}return leave(at,room,[${this.variables}],e0,e1);`;
    if (emitter.exits.has('lost')) code = `lost:{${code}}return leave(at,room,null,e0,e1);`;
    // A test of the class would read the prototype, and V8 discards such code whenever a method is added to that.
    const lacks = Array.from(graph.storedInThis, (property) => `a0.${property}===undefined`);
    // It sets `at` as a fault does, which is how a caller that has pasted it knows that it threw.
    if (lacks.length > 0) code = `if(${lacks.join('||')}){at=-1;return refuseThis();}${code}`;
    const temporaries = [...TEMPORARIES, 'e0', 'e1', ...graph.variables];
    const below = graph.makesCalls ? [`roomBelow=room-${this.weight}|0`] : [];
    return `var ${[...temporaries, ...below, ...declarations]};${code}`;
  }

  private define<Fn>(parameters: string[], text: string, leave: Leave): Fn {
    const { links } = this.graph;
    // In a loop, V8 learns too late that an outer name is a constant, and checks its shape at each use. So the function
    // reads such names once, on entry.
    const copied = [...this.emitter.namedInLoops].slice(0, MAX_COPIED_NAMES);
    const aliases = copied.map((name) => `var _${name}=${name};`).join('');
    const copies = copied.map((name) => `var ${name}=_${name};`).join('');
    return evaluate(
      { support: this.support, links: [...links.keys()], leave },
      `var {${Object.keys(this.support)}}=support,[${[...links.values()]}]=links;${aliases}` +
        `return function(${parameters}){${copies}${text}}`,
    );
  }

  private readonly leave: Leave = (siteId, room, values, first, second) => {
    const site = this.stop(this.sites[siteId], room, values, first, second);
    return site ? this.resume(room, site, values as Value[]) : this.noResult;
  };

  private readonly leaveResumed: Leave = (siteId, room, values, first, second) => {
    const site = this.stop(this.sites[siteId], room, values, first, second);
    this.restart = site && { site, values: values as Value[] };
    return this.noResult;
  };

  private stop(site: Site, room: number, values: Value[] | null, first: never, second: never): Site | null {
    const { executor } = this.machine;
    if (site.thrower) return executor.fault(site, room, values, site.thrower(first, second));
    return executor.stop(site, room, values);
  }

  private get noResult(): Value {
    return this.source.type.result === 'A' ? null : 0;
  }

  private createSites(): void {
    const { ids, handlerEntries } = this.emitter;
    const indices = new Map(this.variables.map((name, index) => [name, index]));
    const indicesOf = (names: readonly string[]): number[] => names.flatMap((name) => indices.get(name) ?? []);
    for (const [point, id] of ids) {
      const references = indicesOf([...point.live.filter(isReference), 'lock']);
      const thrower = point.thrower ? this.support[point.thrower] : null;
      this.sites[id] = new Site(this, id, point, references, indicesOf(point.results), thrower);
    }
    const siteOf = (point: Point): Site => this.sites[ids.get(point) as number];
    for (const point of ids.keys()) {
      siteOf(point).handlers = point.handlers.map(({ catches, block }) => ({
        catches,
        site: siteOf(handlerEntries.get(block) as Point),
      }));
    }
  }
}

function isReference(variable: string): boolean {
  return /^([aA]|lock)/.test(variable);
}

function initialValue(variable: string): string {
  return isReference(variable) ? variable : `${variable}=0`;
}

/** The conversions tell the host's optimiser what type each variable has. */
function restore(variable: string, index: number): string {
  if (isReference(variable)) return `${variable}=values[${index}]`;
  return /^[fF]/.test(variable) ? `${variable}=+values[${index}]` : `${variable}=values[${index}]|0`;
}
