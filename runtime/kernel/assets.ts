/** The files that ship with the handset, such as its fonts. Reads are synchronous because MIDP's calls are. */
export interface Assets {
  /** @param path Relative to the `assets` folder, with `/` between its parts. */
  read(path: string): Uint8Array;
}

export class MemoryAssets implements Assets {
  constructor(private readonly files: ReadonlyMap<string, Uint8Array> = new Map()) {}

  read(path: string): Uint8Array {
    const bytes = this.files.get(path);
    if (!bytes) throw new Error(`The host did not supply the asset ${path}`);
    return bytes;
  }
}
