/**
 * The host's optimiser inlines only a few methods into each caller. So the JavaScript of a small method that never
 * suspends, such as an accessor, is pasted into a method that calls it several times. It still charges the clock, and
 * parks its own frame when it throws, so nothing can tell it from a call.
 */
import type { Code } from '../classfile/class-file.ts';
import { unlessLinkError } from '../classfile/link-error.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Linker } from '../linking/linker.ts';
import type { Method } from '../linking/method.ts';
import type { FlowGraph } from './flow-graph.ts';
import { decodeInstructions, type Instruction } from './instructions.ts';

const MAX_BYTES = 40;
/** The host copes with fewer calls of a method, and pasting them only makes more code to compile. */
const MIN_CALLS = 3;
/** A larger caller could grow past what the host will optimise. */
const MAX_CALLER_BYTES = 1000;

/** The variables, labels and links of generated code. A name after a dot is a property. */
const OWN_NAMES = /(?<![.\w])([aifAIFteBk]\d+|at|work|low|lost|room|leave)\b/g;

/** The variable in which pasted code leaves the method's result. */
export const PASTED_RESULT = '$result';
/** True after pasted code that has thrown. Unlike a test of `unwinding`, it costs nothing until that happens. */
export const PASTED_HAS_THROWN = '$at!==0';

/** The body of a method's function, with the objects that it names. */
export interface Pasteable {
  readonly parameters: readonly string[];
  readonly text: string;
  readonly scope: ReadonlyMap<string, unknown>;
}

/** A statement that does what a call of the method does, or `null` if the method should be called. */
export function pastedCall(method: Method, args: readonly string[], graph: FlowGraph): string | null {
  const compiled = (): Pasteable | null =>
    isWorthPasting(method, graph) ? graph.machine.compiler.compile(method).pasteable : null;
  const pasteable = method === graph.method ? graph.baseCase : unlessLinkError(compiled);
  if (!pasteable) return null;
  const { parameters, text, scope } = pasteable;
  const rename = (name: string): string =>
    scope.has(name) ? graph.link(scope.get(name)) : name === 'room' ? 'roomBelow' : `$${name}`;
  const variables = [PASTED_RESULT, '$at=0', ...parameters.map((name, index) => `${rename(name)}=${args[index]}`)];
  const body = text.replace(OWN_NAMES, rename).replace(/return (.*?);/g, `{${PASTED_RESULT}=$1;break pasted}`);
  return `var ${variables};pasted:{${body}}`;
}

function isWorthPasting(method: Method, graph: FlowGraph): boolean {
  const { body } = method;
  if (graph.isPlain || graph.machine.debuggee || graph.code.bytes.length > MAX_CALLER_BYTES) return false;
  if (body.kind !== 'bytecode' || body.code.bytes.length > MAX_BYTES || countCalls(method, graph) < MIN_CALLS)
    return false;
  // A handler keeps a method from being pasted, and compiling it would load the class that it catches.
  if (body.code.ranges.length > 0) return false;
  const instructions = [...decodeInstructions(body.code.bytes).values()];
  return instructions.every((each) => linksNothing(each, body.code, graph.machine.linker));
}

function countCalls(method: Method, { instructions, code }: FlowGraph): number {
  const isCall = (each: Instruction): boolean => {
    if (each.op !== 'invokestatic' && each.op !== 'invokespecial' && each.op !== 'invokevirtual') return false;
    const { name, descriptor } = code.pool.member(each.index);
    return name === method.name && descriptor === method.descriptor;
  };
  return [...instructions.values()].filter(isCall).length;
}

/** The method is compiled before its first call, and that must not load a class, intern a string or compile another. */
function linksNothing(instruction: Instruction, { pool }: Code, linker: Linker): boolean {
  if (!('index' in instruction)) return true;
  const { op, index } = instruction;
  if (op === 'ldc') return typeof pool.literal(index).value !== 'string';
  const owner = (): JavaClass | undefined => linker.classes.get(pool.member(index).className);
  if (op === 'invokestatic' || op === 'invokespecial') return Boolean(owner()?.declaration);
  return /^(get|put)/.test(op) && owner() !== undefined;
}
