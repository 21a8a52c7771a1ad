/**
 * The Worker's first script, which loads its chunks.
 *
 * The page's policy has `worker-src blob:`, because `'self'` would let the Worker start another with no policy. Firefox
 * holds every static import in a Worker to that directive, but only if it has to fetch the module. So the loader gets
 * what a chunk imports before the chunk itself, each with `import()`, which falls under `script-src`.
 */

interface WorkerChunks {
  /** The global function that the chunks call in place of `import()`. */
  loader: string;
  main: string;
  /** What each chunk imports statically. */
  imports: Record<string, string[]>;
}

/** tools/build/worker.js defines this. */
declare const WORKER_CHUNKS: WorkerChunks;

/** The script posts `null` once the Worker is ready, or else the reason why it is not. */
export function workerLoader(): Blob {
  const call = `(${loadWorker})(${JSON.stringify(WORKER_CHUNKS)}, ${JSON.stringify(location.href)});`;
  return new Blob([call], { type: 'text/javascript' });
}

/** This runs in the Worker, from its source text, so it may use nothing else of this module. */
function loadWorker({ loader, main, imports }: WorkerChunks, base: string): void {
  const started = new Map<string, Promise<unknown>>();
  const load = (chunk: string): Promise<unknown> => {
    const loading =
      started.get(chunk) ?? Promise.all(imports[chunk].map(load)).then(() => import(new URL(chunk, base).href));
    started.set(chunk, loading);
    loading.catch(() => started.delete(chunk));
    return loading;
  };
  Object.assign(globalThis, { [loader]: load, loadEveryChunk: () => Promise.all(Object.keys(imports).map(load)) });
  load(main).then(
    () => postMessage(null),
    (error) => postMessage(String(error)),
  );
}
