/** The package has types only for its other polynomial. */
declare module 'crc-32/crc32c.js' {
  const crc: { buf(bytes: Uint8Array, seed?: number): number; str(text: string, seed?: number): number };
  export default crc;
}
