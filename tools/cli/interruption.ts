import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep, setImmediate as yieldToEvents } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** `npm run` and `npx` pass on a Ctrl+C that the terminal has already sent, so one press can arrive twice. */
const REPEAT_MS = 100;
/** How long a busy run may keep Node from delivering signals. */
const POLL_MS = 20;

/**
 * Turns Ctrl+C, SIGTERM and SIGHUP into a request for a graceful shutdown, from now until the process ends.
 * The process then ends by that signal, so that a shell's loop stops too. A further Ctrl+C ends it at once.
 */
export class Interruption {
  private readonly controller = new AbortController();
  private repeatPassed?: Promise<void>;
  private polledAt = performance.now();

  constructor() {
    setMaxListeners(0, this.signal);
    for (const name of SIGNALS) process.on(name, this.receive);
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Call this between pieces of work. A run that awaits only the handset never lets Node deliver a signal. */
  async isRequested(): Promise<boolean> {
    if (performance.now() - this.polledAt > POLL_MS) {
      await yieldToEvents();
      this.polledAt = performance.now();
    }
    await this.repeatPassed;
    return this.signal.aborted;
  }

  private readonly receive = (name: (typeof SIGNALS)[number]): void => {
    if (this.signal.aborted) return;
    this.controller.abort();
    // With no listener the system ends the process, however busy it is.
    this.repeatPassed = sleep(REPEAT_MS).then(() => void process.off('SIGINT', this.receive));
    process.once('exit', () => {
      process.exitCode = 128 + constants.signals[name];
      process.off(name, this.receive);
      if (process.platform !== 'win32') process.kill(process.pid, name);
    });
  };
}
