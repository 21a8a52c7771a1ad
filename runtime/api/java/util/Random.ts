import { platform } from '../../core/context.ts';
import { advance, randomNumbers, type Seed, setSeed } from './random-generator.ts';

const { nextBelow, nextDouble, nextFloat, nextLong } = randomNumbers('script.Random', advance);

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
    return bound === undefined ? advance(this.$record, 32) : (nextBelow(this.$record, bound | 0) as number);
  }

  nextLong(): bigint {
    return nextLong(this.$record) as bigint;
  }

  nextBoolean(): boolean {
    return advance(this.$record, 1) !== 0;
  }

  /** From 0 up to but not including 1, with 24 random bits. */
  nextFloat(): number {
    return nextFloat(this.$record) as number;
  }

  /** From 0 up to but not including 1, with 53 random bits. */
  nextDouble(): number {
    return nextDouble(this.$record) as number;
  }
}
