import type { BundledSuite } from '../../../runtime/index.ts';
import { bundledSuite, CATALOG_FILE, type CatalogEntry } from '../catalog.ts';
import { download } from '../download.ts';

/** The bundled suites, which the site holds as ordinary files. */
export class SiteSuites {
  catalog: readonly CatalogEntry[] = [];

  constructor(private readonly folder: URL) {}

  /** If the site does not answer there are none for now, and the phone has those that it had. */
  async list(): Promise<BundledSuite[]> {
    try {
      this.catalog = await (await download(new URL(CATALOG_FILE, this.folder))).json();
    } catch (error) {
      console.warn(error);
    }
    return this.catalog.map((entry) => bundledSuite(entry, (name) => this.read(name)));
  }

  async readJar(suiteName: string): Promise<Uint8Array> {
    const entry = this.catalog.find(({ name }) => name === suiteName);
    if (!entry) throw new Error(`The site has no suite named ${suiteName}`);
    return this.read(entry.jar);
  }

  private async read(name: string): Promise<Uint8Array> {
    return new Uint8Array(await (await download(new URL(name, this.folder))).arrayBuffer());
  }
}
