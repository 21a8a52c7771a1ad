import { wrap } from 'comlink';
import type { WorkerApi } from '../../protocol.ts';

/** The Worker that the runtime runs in. */
export class PhoneWorker {
  private readonly phone: WorkerApi;
  private lastCall: Promise<unknown> = Promise.resolve();
  private isStopped = false;
  private abandonCall = () => {};

  private constructor(private readonly worker: Worker) {
    this.phone = wrap<WorkerApi>(worker);
  }

  /** The Worker is made from a blob, so that it inherits the page's content security policy on any host. */
  static async start(): Promise<PhoneWorker> {
    const address = JSON.stringify(new URL('worker.js', location.href));
    // A static import would need `worker-src 'self'`, which also lets a Worker start another with no policy.
    const loader = `import(${address}).then(() => postMessage(null), (error) => postMessage(String(error)));`;
    const blob = URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
    const worker = new Worker(blob, { type: 'module', name: 'handset' });
    const problem = await new Promise<string | null>((resolve) => {
      worker.addEventListener('message', ({ data }) => resolve(data), { once: true });
      worker.addEventListener('error', () => resolve('The browser did not start the Worker.'), { once: true });
    });
    URL.revokeObjectURL(blob);
    if (problem === null) return new PhoneWorker(worker);
    worker.terminate();
    throw new Error(problem);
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
    this.worker.terminate();
    this.abandonCall();
  }
}
