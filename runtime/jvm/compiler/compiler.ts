import { LinkError } from '../classfile/link-error.ts';
import type { Method, Routine } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { Stop } from './blocks.ts';
import { CompiledMethod } from './compiled-method.ts';
import type { Site } from './site.ts';
import { createSupport, type Support } from './support.ts';

/** Compiles each of a suite's methods to JavaScript, once. */
export class Compiler {
  private readonly compiled = new Map<Method, CompiledMethod>();
  private readonly compiledPlainly = new Map<Method, CompiledMethod>();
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

  /**
   * The site at which a stored frame resumes. If this build has optimised it away, that one frame runs in a plain
   * version of the method.
   * @param subroutines The offsets of the `jsr` instructions that have not returned.
   */
  siteAt(method: Method, offset: number, stop: Stop, subroutines: readonly number[]): Site | undefined {
    const matches = (site: Site | undefined): boolean => {
      const place = site?.point.pc === offset && site.point.place;
      return !!place && place.stop === stop && `${place.subroutines.map(({ pc }) => pc)}` === `${subroutines}`;
    };
    return this.compile(method).sites.find(matches) ?? this.compile(method, true).sites.find(matches);
  }

  compile(method: Method, isPlain = false): CompiledMethod {
    const { machine, support, forceSuspension } = this;
    const cache = isPlain ? this.compiledPlainly : this.compiled;
    let compiled = cache.get(method);
    if (!compiled) {
      if (method.body.kind !== 'bytecode') throw new Error(`${method} has no bytecode`);
      compiled = new CompiledMethod(machine, support, method, method.body.code, { forceSuspension, isPlain });
      cache.set(method, compiled);
    }
    return compiled;
  }
}
