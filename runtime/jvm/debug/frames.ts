/** A thread's stack as a debugger shows it: the methods of the suite's own class files. */
import { ByteReader } from '../classfile/byte-reader.ts';
import type { Kind } from '../classfile/descriptors.ts';
import { localVariable } from '../compiler/blocks.ts';
import type { Method } from '../linking/method.ts';
import type { Reference } from '../objects.ts';
import { storeCodeFrame } from '../snapshot/stored-frames.ts';
import type { CodeFrame, Frame } from '../threads/frames.ts';
import type { GreenThread } from '../threads/green-thread.ts';
import type { Throwable } from '../threads/throwables.ts';
import { codeOf } from './stops.ts';
import { type DebugValue, fromWords, toWords } from './values.ts';

export interface Location {
  readonly method: Method;
  /** In the method's bytecode. */
  readonly offset: number;
}

export interface LocalVariable {
  readonly start: number;
  readonly length: number;
  readonly name: string;
  readonly descriptor: string;
  readonly slot: number;
}

/** One call of a method. It is valid until its thread next runs. */
export class StackFrame implements Location {
  constructor(private readonly frame: CodeFrame) {}

  get method(): Method {
    return this.frame.site.method.source;
  }

  get offset(): number {
    return this.frame.site.point.pc;
  }

  /** A line of a stack trace. */
  get description(): string {
    return this.frame.site.description;
  }

  /** The method's `this`. */
  get receiver(): Reference | null {
    return this.method.isStatic ? null : ((this.local(0, 'A') as Reference) ?? null);
  }

  /** Returns `undefined` if the slot holds no value of that kind here. */
  local(slot: number, kind: Kind): DebugValue | undefined {
    const { localTypes, locals } = storeCodeFrame(this.frame);
    return localTypes[slot] === kind ? fromWords(kind, locals[slot], locals[slot + 1]) : undefined;
  }

  /** The slot must hold a value of that kind. */
  setLocal(slot: number, kind: Kind, value: DebugValue): void {
    const { site, values } = this.frame;
    for (const [index, word] of toWords(kind, value).entries()) {
      const variable = localVariable(kind, slot + index) as string;
      if (values) values[site.method.variables.indexOf(variable)] = word;
    }
  }

  /** What the method is about to return. It must be at a return instruction. */
  get result(): DebugValue {
    const { result } = this.method.type;
    const [first, second] = storeCodeFrame(this.frame).stack.slice(result === 'J' || result === 'D' ? -2 : -1);
    return result && fromWords(result, first, second);
  }

  /** Where this frame would catch an exception. */
  handlerOf({ javaClass }: Throwable): Location | undefined {
    const handler = this.frame.site.handlers.find(({ catches }) => !catches || javaClass.isAssignableTo(catches));
    return handler && { method: this.method, offset: handler.site.point.pc };
  }
}

function isShown(frame: Frame): frame is CodeFrame {
  return frame.kind === 'code' && !frame.site.method.source.owner.isCallSite;
}

/** Innermost first. */
export function framesOf({ stack }: GreenThread): StackFrame[] {
  return stack.flatMap((frame) => (isShown(frame) ? new StackFrame(frame) : [])).reverse();
}

export function topFrameOf({ stack }: GreenThread): StackFrame | undefined {
  const frame = stack.findLast(isShown);
  return frame && new StackFrame(frame);
}

export function depthOf({ stack }: GreenThread): number {
  return stack.reduce((depth, frame) => depth + Number(isShown(frame)), 0);
}

export function lineAt({ method, offset }: Location): number | undefined {
  const earlier = codeOf(method)?.lines.filter(({ start }) => start <= offset);
  return earlier?.toSorted((a, b) => a.start - b.start).at(-1)?.line;
}

/** Returns `null` if the method was compiled without the names of its variables. */
export function variablesIn(method: Method): LocalVariable[] | null {
  const code = codeOf(method);
  if (!code?.variableTable) return null;
  const reader = new ByteReader(code.variableTable);
  return reader.table(() => ({
    start: reader.u2(),
    length: reader.u2(),
    name: code.pool.text(reader.u2()),
    descriptor: code.pool.text(reader.u2()),
    slot: reader.u2(),
  }));
}
