import { Pending, type Step } from '../../api/core/flow.ts';
import type { Site } from '../compiler/site.ts';
import type { Method } from '../linking/method.ts';
import type { Value } from '../objects.ts';

/** A Java method, stopped at a site. */
export interface CodeFrame {
  readonly kind: 'code';
  site: Site;
  readonly depth: number;
  /** The method's variables, in the order of `CompiledMethod.variables`; `null` if it can only be thrown out of. */
  readonly values: Value[] | null;
}

/** A call that the library has asked for. See `Pending`. */
export interface CallFrame {
  readonly kind: 'call';
  readonly owner: string;
  readonly target: object;
  readonly member: string;
  readonly args: readonly unknown[];
}

/** Library code that waits for an answer. */
export interface StepFrame extends Step {
  readonly kind: 'step';
  answer: unknown;
}

/** Converts a method's result on its way from Java to the library (`answer`), or back (`result`). */
export interface ConversionFrame {
  readonly kind: 'answer' | 'result';
  readonly method: Method;
  answer: unknown;
  high: number;
}

export type Frame = CodeFrame | CallFrame | StepFrame | ConversionFrame;

/** The owner of a call whose target is a `Method`, and whose arguments are already Java's. */
export const EXACT = '<exact>';
/** The owner of a call that calls nothing. */
export const PAUSE = '<pause>';

/** Describes a call of one particular method, such as a constructor or a static initialiser. */
export function invokeExactly(method: Method, ...args: Value[]): Pending<unknown> {
  return new Pending(EXACT, method, '', args);
}

/** Goes through the scheduler, so that what follows runs only once the thread has stopped waiting. */
export function pause(): Pending<undefined> {
  return new Pending(PAUSE, {}, '', []);
}

/** The frames that carry out a flow, innermost first. */
export function framesOf({ owner, target, member, args, steps }: Pending<unknown>): Frame[] {
  const waiting = steps.map((step): Frame => ({ kind: 'step', ...step, answer: undefined }));
  return [{ kind: 'call', owner, target, member, args }, ...waiting];
}

/** The frame's other reference variables hold stale values, which must keep nothing alive. */
export function liveReferences({ site, values }: CodeFrame): Value[] {
  return values ? site.liveReferences.map((index) => values[index]) : [];
}
