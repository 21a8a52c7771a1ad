import { platform } from '../../../api/core/context.ts';
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { advance, type Seed, setSeed } from '../../../api/java/util/seed.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { isExactly } from '../checks.ts';

interface JavaRandom extends JavaObject, Seed {}

function next(self: JavaObject, bits: number): Flow<number> {
  return isExactly<JavaRandom>(self, 'java/util/Random')
    ? advance(self, bits)
    : invoke('Random', self, 'int next(int)', bits);
}

function construct(self: JavaObject, seed: bigint): Flow<void> {
  return invoke('Random', self, 'void setSeed(long)', seed);
}

const reduce = continuation(
  'Random.reduce',
  (state: { self: JavaObject; bound: number }, bits: number): Flow<number> => {
    const { self, bound } = state;
    if ((bound & -bound) === bound) return bits >> Math.clz32(bound);
    const value = (bits % bound) | 0;
    // The last, partial run of `bound` values would favour the small results.
    return ((bits - value + bound - 1) | 0) < 0 ? after(next(self, 31), reduce, state) : value;
  },
);

const asFloat = continuation('Random.asFloat', (_: null, bits: number) => Math.fround(bits) / (1 << 24));
const asLong = continuation('Random.asLong', (high: number, low: number) =>
  BigInt.asIntN(64, (BigInt(high) << 32n) + BigInt(low)),
);
const asDouble = continuation(
  'Random.asDouble',
  (high: number, low: number) => (high * (1 << 27) + low) / (Number.MAX_SAFE_INTEGER + 1),
);
const finishLong = continuation('Random.finishLong', (self: JavaObject, high: number) =>
  after(next(self, 32), asLong, high),
);
const finishDouble = continuation('Random.finishDouble', (self: JavaObject, high: number) =>
  after(next(self, 27), asDouble, high),
);

export const randomClass = javaClass<JavaRandom>('java/util/Random')
  .state({ high: 0, low: 0 })
  .methods({
    'new()': (self) => construct(self, BigInt(platform().suite.date())),
    'new(long)': construct,
    'void setSeed(long)': setSeed,
    'int next(int)': advance,
    'int nextInt()': (self) => next(self, 32),
    'int nextInt(int)': (self, bound) => {
      if (bound <= 0) throw exception('IllegalArgumentException', 'The bound must be positive');
      return after(next(self, 31), reduce, { self, bound });
    },
    'long nextLong()': (self) => after(next(self, 32), finishLong, self),
    'float nextFloat()': (self) => after(next(self, 24), asFloat, null),
    'double nextDouble()': (self) => after(next(self, 26), finishDouble, self),
  });
