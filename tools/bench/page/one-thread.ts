import { expose } from 'comlink';
import { downloadBytes } from '../../web/download.ts';
import { BenchPhone } from './bench-phone.ts';

/** The build defines this. */
declare const ASSET_PATHS: string[];

/**
 * Chromium's throttle slows only the main thread. So this gives the page, for its Worker, a message channel to a phone on
 * that thread: one thread does all that the real page shares between two.
 */
export async function keepToOneThread(): Promise<void> {
  // Only a Worker may wait for a download of bytes.
  const fetchAsset = async (path: string) =>
    [path, await downloadBytes(new URL(`assets/${path}`, location.href))] as const;
  const files = new Map(await Promise.all(ASSET_PATHS.map(fetchAsset)));
  const assets = { read: (path: string) => files.get(path) as Uint8Array, has: () => true, prefetch: async () => {} };
  const { port1, port2 } = new MessageChannel();
  expose(new BenchPhone(assets), port2);
  function standIn(): MessagePort {
    port2.postMessage(null);
    port1.start();
    return Object.assign(port1, { terminate: () => port1.close() });
  }
  Object.assign(globalThis, { Worker: standIn });
}
