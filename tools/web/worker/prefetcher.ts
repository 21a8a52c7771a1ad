import type { Handset } from '../../../runtime/index.ts';
import type { PrefetchApi } from '../protocol.ts';
import { loadChunksIfUncontrolled } from './chunks.ts';
import type { SiteSuites } from './site-suites.ts';

/** Downloads in the background what the bundled suites will need: their engine, and the JARs that the phone lacks. */
export class Prefetcher implements PrefetchApi {
  /** The ids of the suites whose JARs are downloaded and not yet stored. */
  private readonly downloaded: string[] = [];

  constructor(
    private readonly handset: () => Handset,
    private readonly bundled: SiteSuites,
  ) {}

  async prefetchAll(): Promise<void> {
    const { bundled } = this;
    try {
      await bundled.fetchEngine();
      for (const { name, jarHash } of bundled.catalog) {
        const handset = this.handset();
        const id = handset.suites.find((suite) => handset.jarHashOf(suite.id) === jarHash)?.id;
        // `hasJar` is queued behind any launch, so a launch has the connection to itself.
        if (!id || (await handset.hasJar(id))) continue;
        await bundled.prefetchJar(name);
        this.downloaded.push(id);
      }
      await loadChunksIfUncontrolled();
    } catch (error) {
      console.warn('The rest will be downloaded when it is needed.', error);
    }
  }

  async stopWaiting(): Promise<void> {
    this.bundled.stop();
  }

  /** Call this between steps. It stores one JAR at most, and only while the menu shows, since that would delay a frame. */
  async storeFetched(): Promise<void> {
    const handset = this.handset();
    const id = handset.running ? undefined : this.downloaded.shift();
    // Reading a JAR stores it. If that fails, the launch will fail in the same way and tell the user.
    if (id) await handset.readJar(id).catch(() => {});
  }
}
