/** Loads a suite's script, and makes its MIDlet's lifecycle callbacks. */
import * as midp from '../../api/midp.ts';
import type { EnginePort, GuestFailure } from '../protocol.ts';

type Exports = Record<string, unknown>;

/** A suite's CommonJS bundle, as a function. */
export type Script = (exports: Exports, require: (name: string) => unknown, module: { exports: Exports }) => void;

const library = { ...midp };

export function failureOf(thrown: unknown): GuestFailure {
  try {
    if (!(thrown instanceof Error)) return ['Error', `A value was thrown that is no Error: ${String(thrown)}`, ''];
    return [`${thrown.name}`, `${thrown.message}`, `${thrown.stack ?? ''}`];
  } catch {
    return ['Error', 'A value was thrown that cannot be shown', ''];
  }
}

function requireLibrary(name: string): unknown {
  if (name !== 'jamjar/midp') throw new ReferenceError(`A suite can import only jamjar/midp, and not ${name}`);
  return library;
}

export class Suite {
  private midlet!: midp.MIDlet;

  constructor(
    /** The script, or why it could not be compiled. */
    private readonly script: Script | Error,
    private readonly engine: EnginePort,
  ) {}

  /** An `async` callback has returned when its promise settles. */
  async call(call: string, className: string): Promise<void> {
    try {
      const result = this.begin(call, className);
      if (result instanceof Promise) await result;
      this.engine.returned(call);
    } catch (thrown) {
      this.engine.threw(call, thrown instanceof midp.MIDletStateChangeException, ...failureOf(thrown));
    }
  }

  private begin(call: string, className: string): unknown {
    if (call === 'startApp' || call === 'pauseApp') return this.midlet[call]();
    if (call !== 'constructor') return this.midlet.destroyApp(call === 'destroyApp(true)');
    if (this.script instanceof Error) throw this.script;
    const module = { exports: {} as Exports };
    this.script(module.exports, requireLibrary, module);
    const type = module.exports[className];
    if (typeof type !== 'function' || !(type.prototype instanceof midp.MIDlet)) {
      throw new TypeError(`The suite exports no subclass of MIDlet named ${className}`);
    }
    this.midlet = new (type as new () => midp.MIDlet)();
  }
}
