import { slot } from '../../core/context.ts';
import { scriptPort } from '../../platform/script.ts';

/** The handset's heap. */
export class Runtime {
  static getRuntime(): Runtime {
    return runtime();
  }

  /** The size of the heap, in bytes. */
  totalMemory(): number {
    return scriptPort().totalMemory();
  }

  /** The bytes that are not in use. Garbage counts as in use until it is collected. */
  freeMemory(): number {
    return scriptPort().freeMemory();
  }

  /** The same as `System.gc`. */
  gc(): void {
    scriptPort().collect();
  }
}

const runtime = slot('runtime', () => new Runtime());
