import { type BundledSuite, SCRIPT_ASSETS } from '../../../runtime/index.ts';
import { bundledSuite, CATALOG_FILE, type CatalogEntry } from '../catalog.ts';
import { download, downloadBytes } from '../download.ts';
import type { Wait } from '../protocol.ts';
import type { RequestedAssets } from './requested-assets.ts';

/** The bundled suites, which the site holds as ordinary files. A JAR is downloaded when it is wanted, or ahead. */
export class SiteSuites {
  catalog: readonly CatalogEntry[] = [];
  /** The JARs that were asked for ahead, until they are taken. */
  private readonly ahead = new Map<string, Promise<Uint8Array>>();
  private readonly arrived = new Set<string>();
  private waitingFor: string | null = null;
  private stopper = new AbortController();

  /** @param onWait Hears how a download goes while the phone waits for it, and then `null`. */
  constructor(
    private readonly folder: URL,
    private readonly assets: Pick<RequestedAssets, 'has' | 'fetchAhead'>,
    private readonly onWait: (wait: Wait | null) => void,
  ) {}

  /** Whether the engine that these suites run on is here. */
  get hasEngine(): boolean {
    return SCRIPT_ASSETS.every((path) => this.assets.has(path));
  }

  /** If the site does not answer there are none for now, and the phone has those that it had. */
  async list(): Promise<BundledSuite[]> {
    try {
      this.catalog = await (await download(new URL(CATALOG_FILE, this.folder))).json();
    } catch (error) {
      console.warn(error);
    }
    return this.catalog.map((entry) => ({
      ...bundledSuite(entry, (name) => downloadBytes(new URL(name, this.folder))),
      remote: { listing: entry.listing, download: () => this.readJar(entry.name) },
    }));
  }

  /** Gets a JAR that the user is waiting for, and the engine with it, so that one sign covers the whole wait. */
  async readJar(name: string): Promise<Uint8Array> {
    const { signal } = this.stopper;
    const jar = this.ahead.get(name) ?? this.fetchJar(name);
    if (!this.arrived.has(name) || !this.hasEngine) this.onWait({ name, bytes: 0, total: null });
    this.waitingFor = name;
    try {
      return (await Promise.all([jar, this.fetchEngine()]))[0];
    } catch (cause) {
      const advice = cause instanceof TypeError ? 'Check your connection, and try again' : (cause as Error).message;
      throw new Error(signal.aborted ? 'You stopped it' : advice, { cause });
    } finally {
      this.forget(name);
      this.waitingFor = null;
      this.onWait(null);
    }
  }

  async fetchEngine(): Promise<void> {
    await Promise.all(SCRIPT_ASSETS.map((path) => this.assets.fetchAhead(path, this.stopper.signal)));
  }

  /** Has a JAR at hand for `readJar`. */
  async fetchJarAhead(name: string): Promise<void> {
    const jar = this.fetchJar(name);
    this.ahead.set(name, jar);
    try {
      await jar;
      if (this.ahead.has(name)) this.arrived.add(name);
    } catch (error) {
      this.forget(name);
      throw error;
    }
  }

  /** Gives up the downloads that are under way. */
  stop(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }

  private forget(name: string): void {
    this.ahead.delete(name);
    this.arrived.delete(name);
  }

  private async fetchJar(name: string): Promise<Uint8Array> {
    const entry = this.catalog.find((each) => each.name === name);
    if (!entry) throw new Error(`The site has no suite named ${name}`);
    const onProgress = (bytes: number): void => {
      // The engine may yet take a while, and its size is not known.
      if (this.waitingFor === name) this.onWait({ name, bytes, total: bytes < entry.jarBytes ? entry.jarBytes : null });
    };
    return downloadBytes(new URL(entry.jar, this.folder), { signal: this.stopper.signal, onProgress });
  }
}
