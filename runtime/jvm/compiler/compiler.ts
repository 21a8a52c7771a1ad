import { LinkError } from '../classfile/link-error.ts';
import type { Method, Routine } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import { CompiledMethod } from './compiled-method.ts';
import { createSupport, type Support } from './support.ts';

/** Compiles each of a suite's methods to JavaScript, once. */
export class Compiler {
  private readonly compiled = new Map<Method, CompiledMethod>();
  private readonly support: Support;

  constructor(
    private readonly machine: Machine,
    private readonly forceSuspension: boolean,
  ) {
    this.support = createSupport(machine);
  }

  /** A method that is refused throws each time that it is called. */
  routineOf(method: Method): Routine {
    try {
      return this.compile(method).start;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      return this.machine.throwing(error.javaClassName, `${method}: ${error.message}`);
    }
  }

  compile(method: Method): CompiledMethod {
    let compiled = this.compiled.get(method);
    if (!compiled) {
      if (method.body.kind !== 'bytecode') throw new Error(`${method} has no bytecode`);
      compiled = new CompiledMethod(this.machine, this.support, method, method.body.code, this.forceSuspension);
      this.compiled.set(method, compiled);
    }
    return compiled;
  }
}
