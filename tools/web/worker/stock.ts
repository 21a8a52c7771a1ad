import { type Assets, type Handset, prepareScriptEngine } from '../../../runtime/index.ts';
import type { StockApi } from '../protocol.ts';
import { loadChunksIfUncontrolled } from './chunks.ts';
import type { SiteSuites } from './site-suites.ts';

/** Gets ready, behind the menu, what the bundled suites will need: their engine, and the JARs that the phone lacks. */
export class Stock implements StockApi {
  /** The ids of the suites whose JARs have come, and are yet to be stored. */
  private readonly arrivals: string[] = [];
  private isWarm = false;

  constructor(
    private readonly handset: () => Handset,
    private readonly assets: Assets,
    private readonly bundled: SiteSuites,
  ) {}

  async fetchRest(): Promise<void> {
    const { bundled } = this;
    try {
      await bundled.fetchEngine();
      for (const { name, jarHash } of bundled.catalog) {
        const handset = this.handset();
        const id = handset.suites.find((suite) => handset.jarHashOf(suite.id) === jarHash)?.id;
        // The question waits its turn, so a launch has the connection to itself.
        if (!id || (await handset.hasJar(id))) continue;
        await bundled.fetchJarAhead(name);
        this.arrivals.push(id);
      }
      await loadChunksIfUncontrolled();
    } catch (error) {
      console.warn('The rest will be downloaded when it is needed.', error);
    }
  }

  async stopWaiting(): Promise<void> {
    this.bundled.stop();
  }

  /** Call this between steps. It takes a fifth of a second to prepare the engine, so that waits for the menu. */
  async putAway(): Promise<void> {
    const handset = this.handset();
    // Reading a JAR stores it. If anything is amiss, the launch will meet it again and tell the user.
    for (const id of this.arrivals.splice(0)) await handset.readJar(id).catch(() => {});
    if (this.isWarm || handset.running || !this.bundled.hasEngine) return;
    this.isWarm = true;
    await prepareScriptEngine(this.assets).catch(() => {});
  }
}
