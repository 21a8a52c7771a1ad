import { type BundledSuite, prepareScriptEngine, SCRIPT_ASSETS } from '../../../runtime/index.ts';
import { bundledSuite, CATALOG_FILE, type CatalogEntry } from '../../shared/catalog.ts';
import { download, downloadBytes } from '../download.ts';
import type { PendingDownload } from '../protocol.ts';
import type { SiteAssets } from './requested-assets.ts';

/** A JAR that is being downloaded. */
interface Transfer {
  readonly entry: CatalogEntry;
  readonly jar: Promise<Uint8Array>;
  received: number;
}

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const packed = new Response(bytes as Uint8Array<ArrayBuffer>).body as ReadableStream<BufferSource>;
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer());
}

/** The bundled suites, which the site holds as ordinary files. A JAR is downloaded on demand, or prefetched. */
export class SiteSuites {
  catalog: readonly CatalogEntry[] = [];
  /** Keyed by suite name. A transfer is removed when it is read or fails. */
  private readonly transfers = new Map<string, Transfer>();
  private waitingFor: Transfer | null = null;
  private aborter = new AbortController();

  /** @param onWait Receives the progress of a download while the phone waits for it, and then `null`. */
  constructor(
    private readonly folder: URL,
    private readonly assets: SiteAssets,
    private readonly onWait: (wait: PendingDownload | null) => void,
  ) {}

  /** Whether the engine that these suites run on has been downloaded. */
  private get hasEngine(): boolean {
    return SCRIPT_ASSETS.every((path) => this.assets.has(path));
  }

  /** If the site does not answer, the list is empty, and the phone keeps the suites that it had. */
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

  /** Downloads a JAR that the user is waiting for, and the engine with it, so that one progress bar covers the whole wait. */
  async readJar(name: string): Promise<Uint8Array> {
    const { signal } = this.aborter;
    const transfer = this.transferOf(name);
    this.waitingFor = transfer;
    this.report(transfer);
    try {
      return (await Promise.all([transfer.jar, this.fetchEngine()]))[0];
    } catch (cause) {
      // That is how `fetch` says that the network failed.
      const advice = cause instanceof TypeError ? 'Check your connection, and try again' : (cause as Error).message;
      throw new Error(signal.aborted ? 'You stopped it' : advice, { cause });
    } finally {
      this.transfers.delete(name);
      this.waitingFor = null;
      this.onWait(null);
    }
  }

  /** It prepares the engine too, so that this overlaps the download of a JAR. */
  async fetchEngine(): Promise<void> {
    await Promise.all(SCRIPT_ASSETS.map((path) => this.assets.prefetch(path, this.aborter.signal)));
    // A failure here is not a download's. The launch that needs the engine tries again, and reports it.
    await prepareScriptEngine(this.assets, gunzip).catch(() => {});
  }

  /** Prefetches a JAR for `readJar`. */
  async prefetchJar(name: string): Promise<void> {
    try {
      await this.transferOf(name).jar;
    } catch (error) {
      this.transfers.delete(name);
      throw error;
    }
  }

  /** Gives up the downloads that are under way. */
  stop(): void {
    this.aborter.abort();
    this.aborter = new AbortController();
  }

  /** Starts a transfer, unless it has already started. */
  private transferOf(name: string): Transfer {
    const entry = this.catalog.find((each) => each.name === name);
    if (!entry) throw new Error(`The site has no suite named ${name}`);
    const onProgress = (bytes: number): void => {
      transfer.received = bytes;
      if (transfer === this.waitingFor) this.report(transfer);
    };
    const transfer: Transfer = this.transfers.get(name) ?? {
      entry,
      jar: downloadBytes(new URL(entry.jar, this.folder), { signal: this.aborter.signal, onProgress }),
      received: 0,
    };
    this.transfers.set(name, transfer);
    return transfer;
  }

  private report({ entry: { name, jarBytes }, received }: Transfer): void {
    if (received < jarBytes) this.onWait({ name, bytes: received, total: jarBytes });
    else if (!this.hasEngine) this.onWait({ name, bytes: received, total: null });
  }
}
