import { wrap } from 'comlink';
import type { PendingDownload, PrefetchApi, WaitMessage, WatchdogMessage, WorkerApi } from '../../protocol.ts';
import { workerLoader } from './worker-loader.ts';

/** The timeout is several times the longest turn that the handset's own budget allows. */
const WATCHDOG_MS = 10_000;

interface Listeners {
  /** A suite is blocking the Worker where the handset cannot interrupt it. */
  onStuck(): void;
  onWait(wait: PendingDownload | null): void;
}

/** The Worker that the runtime runs in. */
export class PhoneWorker {
  private readonly phone: WorkerApi;
  private lastCall: Promise<unknown> = Promise.resolve();
  private isStopped = false;
  private abandonCall = () => {};
  private watchdog: number | undefined;

  private constructor(
    private readonly worker: Worker,
    { onStuck, onWait }: Listeners,
  ) {
    // Comlink's types take nested objects for values, but its proxies follow any path.
    this.phone = wrap(worker) as unknown as WorkerApi;
    worker.addEventListener('message', ({ data }: MessageEvent<Partial<WatchdogMessage & WaitMessage>>) => {
      if (data.wait !== undefined && !this.isStopped) onWait(data.wait);
      if (data.isWatched === undefined) return;
      clearTimeout(this.watchdog);
      if (data.isWatched && !this.isStopped) this.watchdog = window.setTimeout(onStuck, WATCHDOG_MS);
    });
  }

  /** The Worker is made from a blob, so that it inherits the page's content security policy on any host. */
  static async start(listeners: Listeners): Promise<PhoneWorker> {
    const blob = URL.createObjectURL(workerLoader());
    const worker = new Worker(blob, { type: 'module', name: 'handset' });
    const problem = await new Promise<string | null>((resolve) => {
      worker.addEventListener('message', ({ data }) => resolve(data), { once: true });
      worker.addEventListener('error', () => resolve('The browser did not start the Worker.'), { once: true });
    });
    URL.revokeObjectURL(blob);
    if (problem === null) return new PhoneWorker(worker, listeners);
    worker.terminate();
    throw new Error(problem);
  }

  get prefetcher(): PrefetchApi {
    return this.phone.prefetcher;
  }

  /** Makes a call once those before it are over. Resolves to `null` if the Worker is stopped before it answers. */
  call<Result>(task: (phone: WorkerApi) => Promise<Result>): Promise<Result | null> {
    const attempt = () =>
      new Promise<Result | null>((resolve, reject) => {
        this.abandonCall = () => resolve(null);
        if (this.isStopped) resolve(null);
        else task(this.phone).then(resolve, reject);
      });
    const result = this.lastCall.then(attempt);
    this.lastCall = result.catch(() => {});
    return result;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.watchdog);
    this.worker.terminate();
    this.abandonCall();
  }
}
