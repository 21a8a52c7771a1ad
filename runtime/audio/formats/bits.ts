/** Reads fields that are not aligned to bytes, highest bit first. Past the end, it reads zeros. */
export class Bits {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get overrun(): boolean {
    return this.position > this.bytes.length * 8;
  }

  read(count: number): number {
    let value = 0;
    for (const end = this.position + count; this.position < end; this.position++) {
      value = (value << 1) | ((this.bytes[this.position >> 3] >> (7 - (this.position & 7))) & 1);
    }
    return value;
  }

  /** Skips to the start of a byte. */
  align(): void {
    this.position = (this.position + 7) & ~7;
  }
}
