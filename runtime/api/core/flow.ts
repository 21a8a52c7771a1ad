/**
 * How the class library calls a suite's own code.
 *
 * A Java thread can be suspended inside any such call, and a suspended machine must be plain data. So library code
 * never makes the call itself. It returns a description of it, with named continuations for what comes after, and the
 * engine carries that out.
 */

/** What is left to do once an answer arrives: a registered function, and the plain data that it works on. */
export interface Step {
  /** `after` runs on an answer, `recover` on an exception, and `always` on either, which it then passes on. */
  readonly when: 'after' | 'recover' | 'always';
  readonly continuation: string;
  readonly state: unknown;
}

/** A call into the suite that has yet to be made, and the steps that follow it, in order. */
export class Pending<Result> {
  /** Never set: it only carries the type. */
  declare readonly result: Result;
  readonly steps: Step[] = [];

  /** @param owner The type that declares the member: a simple name for one of CLDC or MIDP, and otherwise a whole name. */
  constructor(
    readonly owner: string,
    readonly target: object,
    readonly member: string,
    readonly args: readonly unknown[],
  ) {}
}

/** A result, now or after calls into the suite. */
export type Flow<Result> = Result | Pending<Result>;

export interface Continuation<State, Answer, Result> {
  readonly name: string;
  readonly run: (state: State, answer: Answer) => Flow<Result>;
}

const continuations = new Map<string, Continuation<never, never, unknown>>();

/** Registers a continuation. Call it at the top level of a module, so that it is there when a snapshot names it. */
export function continuation<State, Answer = unknown, Result = void>(
  name: string,
  run: (state: State, answer: Answer) => Flow<Result>,
): Continuation<State, Answer, Result> {
  if (continuations.has(name)) throw new Error(`Two continuations are named ${name}`);
  const registered = { name, run };
  continuations.set(name, registered);
  return registered;
}

export function hasContinuation(name: string): boolean {
  return continuations.has(name);
}

/** Those of the modules that have been loaded. */
export function continuationNames(): string[] {
  return [...continuations.keys()];
}

/** Runs the continuation that has the given name. */
export function continueWith(name: string, state: unknown, answer: unknown): Flow<unknown> {
  const registered = continuations.get(name);
  if (!registered) throw new Error(`No continuation is named ${name}`);
  return registered.run(state as never, answer as never);
}

type Method = (...args: never[]) => unknown;

/** Describes a call to a method that the suite may have written or overridden. */
export function call<Name extends string, Target extends Record<Name, Method>>(
  owner: string,
  target: Target,
  method: Name,
  ...args: Parameters<Target[Name]>
): Pending<ReturnType<Target[Name]>> {
  return new Pending(owner, target, method, args);
}

function chain<Result>(pending: Pending<unknown>, step: Step): Pending<Result> {
  pending.steps.push(step);
  return pending as Pending<Result>;
}

/** Continues with `next` when the flow has its answer, which is immediately if the flow is not pending. */
export function after<State, Answer, Result>(
  flow: Flow<Answer>,
  next: Continuation<State, Answer, Result>,
  state: State,
): Flow<Result> {
  if (!(flow instanceof Pending)) return next.run(state, flow);
  return chain(flow, { when: 'after', continuation: next.name, state });
}

/** Like `finally`: runs `cleanUp`, which must not call the suite, however the flow ends. */
export function always<State, Result>(
  flow: Flow<Result>,
  cleanUp: Continuation<State, undefined, void>,
  state: State,
): Flow<Result> {
  if (flow instanceof Pending) return chain(flow, { when: 'always', continuation: cleanUp.name, state });
  cleanUp.run(state, undefined);
  return flow;
}

/** Like `catch`: gives `handler` whatever the pending calls throw. It may throw that again. */
export function recover<State, Thrown, Result>(
  flow: Flow<Result>,
  handler: Continuation<State, Thrown, Result>,
  state: State,
): Flow<Result> {
  return flow instanceof Pending ? chain(flow, { when: 'recover', continuation: handler.name, state }) : flow;
}

/** Runs a flow to completion synchronously, for an engine whose calls cannot be suspended. */
export function complete<Result>(flow: Flow<Result>): Result {
  const waiting: Step[] = [];
  let value: unknown = flow;
  let threw = false;
  for (;;) {
    try {
      if (value instanceof Pending) {
        waiting.push(...[...value.steps].reverse());
        value = (value.target as Record<string, Method>)[value.member](...(value.args as never[]));
        continue;
      }
      const step = waiting.pop();
      if (!step) break;
      if (step.when === 'always') continueWith(step.continuation, step.state, undefined);
      else if (threw === (step.when === 'recover')) {
        threw = false;
        value = continueWith(step.continuation, step.state, value);
      }
    } catch (thrown) {
      threw = true;
      value = thrown;
    }
  }
  if (threw) throw value;
  return value as Result;
}
