import type { Assets } from '../../../runtime/index.ts';
import { downloadBytes } from '../download.ts';
import { unwatched } from './watchdog.ts';

export interface SiteAssets extends Assets {
  has(path: string): boolean;
  /** Gets an asset without blocking, so that `read` will not have to. */
  prefetch(path: string, signal?: AbortSignal): Promise<void>;
}

/** Assets from the site. The request blocks, as a Worker's may, because MIDP's calls cannot wait. */
export class RequestedAssets implements SiteAssets {
  private readonly loaded = new Map<string, Uint8Array>();
  private readonly pending = new Map<string, Promise<void>>();

  constructor(private readonly folder: URL) {}

  read(path: string): Uint8Array {
    const bytes = this.loaded.get(path) ?? this.request(path);
    this.loaded.set(path, bytes);
    return bytes;
  }

  has(path: string): boolean {
    return this.loaded.has(path);
  }

  async prefetch(path: string, signal?: AbortSignal): Promise<void> {
    if (this.has(path)) return;
    const pending =
      this.pending.get(path) ??
      downloadBytes(new URL(path, this.folder), { signal })
        .then((bytes) => void this.loaded.set(path, bytes))
        .finally(() => this.pending.delete(path));
    this.pending.set(path, pending);
    await pending;
  }

  private request(path: string): Uint8Array {
    const request = new XMLHttpRequest();
    request.open('GET', new URL(path, this.folder), false);
    request.responseType = 'arraybuffer';
    unwatched(() => request.send());
    if (request.status !== 200) throw new Error(`The site answered ${request.status} when asked for assets/${path}`);
    return new Uint8Array(request.response);
  }
}
