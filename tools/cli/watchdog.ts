import { createContext, Script } from 'node:vm';
import type { Watchdog } from '../../runtime/index.ts';

/** Stops work after so long. `node:vm` is no boundary, and is here only for its timeout, which reaches WebAssembly. */
export function watchdogOf(timeout: number): Watchdog {
  const script = new Script('work()');
  let context: { work?: () => void } | undefined;
  return (work) => {
    context ??= createContext();
    context.work = work;
    try {
      script.runInContext(context, { timeout });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
      throw error;
    }
  };
}

/** Several times what the longest turn within the handset's own budget takes. */
export const watchdog = watchdogOf(10_000);
