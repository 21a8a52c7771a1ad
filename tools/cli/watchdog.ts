import { createContext, Script } from 'node:vm';
import type { Watchdog } from '../../runtime/index.ts';

/** Stops work after a timeout. `node:vm` is not a sandbox. It is used only for its timeout, which also stops WebAssembly. */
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

/** The timeout is several times the longest turn that the handset's own budget allows. */
export const watchdog = watchdogOf(10_000);
