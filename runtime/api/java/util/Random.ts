import { platform } from '../../core/context.ts';
import { IllegalArgumentException } from '../lang/IllegalArgumentException.ts';
import { advance, type Seed, setSeed } from './seed.ts';

/** Random numbers. A seed gives the same sequence as it does in Java. */
export class Random {
  /** @internal */
  readonly $record: Seed = { high: 0, low: 0 };

  /** @param seed By default, the handset's date. */
  constructor(seed: number | bigint = platform().suite.date()) {
    this.setSeed(seed);
  }

  setSeed(seed: number | bigint): void {
    setSeed(this.$record, typeof seed === 'bigint' ? seed : BigInt(Math.trunc(seed)));
  }

  /** A whole number from 0 up to but not including `bound`; without one, any 32-bit integer. */
  nextInt(bound?: number): number {
    if (bound === undefined) return advance(this.$record, 32);
    const count = bound | 0;
    if (count <= 0) throw new IllegalArgumentException(`The bound ${bound} is not from 1 to 2147483647`);
    if ((count & -count) === count) return advance(this.$record, 31) >> Math.clz32(count);
    for (;;) {
      const bits = advance(this.$record, 31);
      const value = bits % count;
      // The last, partial run of `count` values would favour the small results.
      if (bits - value + count <= 0x80000000) return value;
    }
  }

  nextLong(): bigint {
    return BigInt.asIntN(64, (BigInt(this.nextInt()) << 32n) + BigInt(this.nextInt()));
  }

  nextBoolean(): boolean {
    return advance(this.$record, 1) !== 0;
  }

  /** From 0 up to but not including 1, with 24 random bits. */
  nextFloat(): number {
    return advance(this.$record, 24) / (1 << 24);
  }

  /** From 0 up to but not including 1, with 53 random bits. */
  nextDouble(): number {
    return (advance(this.$record, 26) * (1 << 27) + advance(this.$record, 27)) / (Number.MAX_SAFE_INTEGER + 1);
  }
}
