import { platform } from '../../../api/core/context.ts';
import type { Flow } from '../../../api/core/flow.ts';
import { advance, randomNumbers, type Seed, setSeed } from '../../../api/java/util/random-generator.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';

interface JavaRandom extends JavaObject, Seed {}

function next(self: JavaRandom, bits: number): Flow<number> {
  return self.javaClass.declaration ? advance(self, bits) : invoke('Random', self, 'int next(int)', bits);
}

const numbers = randomNumbers('Random', next);

function construct(self: JavaRandom, seed: bigint): Flow<void> {
  return invoke('Random', self, 'void setSeed(long)', seed);
}

export const randomClass = javaClass<JavaRandom>('java/util/Random')
  .state({ high: 0, low: 0 })
  .methods({
    'new()': (self) => construct(self, BigInt(platform().suite.date())),
    'new(long seed)': construct,
    'void setSeed(long seed)': setSeed,
    'protected int next(int bits)': advance,
    'int nextInt()': (self) => next(self, 32),
    'int nextInt(int n)': numbers.nextBelow,
    'long nextLong()': numbers.nextLong,
    'float nextFloat()': numbers.nextFloat,
    'double nextDouble()': numbers.nextDouble,
  });
