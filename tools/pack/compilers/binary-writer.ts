/** Input that a compiler does not support. The caller adds the name of the file. */
export class Unsupported extends Error {}

/** Writes what `DataInputStream` reads, and refuses a value that does not fit. */
export class BinaryWriter {
  private readonly output: number[] = [];

  get bytes(): Uint8Array {
    return Uint8Array.from(this.output);
  }

  /** Writes the format's four-letter magic number and its version. */
  header(magic: string, version: number): this {
    return this.raw(Buffer.from(magic)).byte(version);
  }

  raw(bytes: Iterable<number>): this {
    for (const byte of bytes) this.output.push(byte & 255);
    return this;
  }

  byte(value: number | boolean): this {
    return this.raw([Number(value)]);
  }

  /** @param what The name of the values, for the error if one is out of range. */
  shorts(what: string, ...values: number[]): this {
    return this.words(what, -32768, 32767, values);
  }

  unsigned(what: string, ...values: number[]): this {
    return this.words(what, 0, 65535, values);
  }

  double(value: number): this {
    const bytes = Buffer.alloc(8);
    bytes.writeDoubleBE(value);
    return this.raw(bytes);
  }

  /** Java's modified UTF-8, in which each UTF-16 unit is encoded alone and NUL takes two bytes. */
  utf(text: string): this {
    const bytes = text.split('').flatMap((character) => {
      const unit = character.charCodeAt(0);
      const tail = (shift: number): number => 0x80 | ((unit >> shift) & 63);
      if (unit > 0 && unit < 0x80) return [unit];
      return unit < 0x800 ? [0xc0 | (unit >> 6), tail(0)] : [0xe0 | (unit >> 12), tail(6), tail(0)];
    });
    return this.unsigned('the length of a text in bytes', bytes.length).raw(bytes);
  }

  /** Writes a count, and then each item. */
  list<Item>(what: string, items: readonly Item[], write: (item: Item, index: number) => unknown): this {
    this.unsigned(`the number of ${what}`, items.length);
    items.forEach(write);
    return this;
  }

  private words(what: string, least: number, most: number, values: number[]): this {
    for (const value of values.map(Math.round)) {
      if (!(value >= least && value <= most))
        throw new Unsupported(`${what}: ${value} is not from ${least} to ${most}`);
      this.raw([value >> 8, value]);
    }
    return this;
  }
}
