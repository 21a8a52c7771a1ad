/**
 * The part of jszip that we use. Its own declarations bring in Node's, which the runtime must not see, and lack
 * `internalStream`. This path is the package's main file, under a name that has no declarations.
 */
declare module 'jszip/lib/index.js' {
  interface EntryStream {
    on(event: 'data', listener: (chunk: Uint8Array) => void): this;
    on(event: 'error', listener: (error: Error) => void): this;
    on(event: 'end', listener: () => void): this;
    pause(): this;
    resume(): this;
  }

  export interface ZipEntry {
    readonly name: string;
    readonly dir: boolean;
    internalStream(type: 'uint8array'): EntryStream;
  }

  const JSZip: {
    loadAsync(
      bytes: Uint8Array,
      options: { decodeFileName(name: Uint8Array): string },
    ): Promise<{ files: Record<string, ZipEntry> }>;
  };
  export default JSZip;
}
