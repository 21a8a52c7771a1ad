import { platform } from '../../../api/core/context.ts';
import type { Flow } from '../../../api/core/flow.ts';
import * as generator from '../../../api/java/util/random-generator.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';

interface JavaRandom extends JavaObject, generator.Seed {}

function construct(self: JavaRandom, seed: bigint): Flow<void> {
  self.isSubclass = !self.javaClass.declaration;
  return invoke('Random', self, 'void setSeed(long)', seed);
}

export const randomClass = javaClass<JavaRandom>('java/util/Random')
  .state({ high: 0, low: 0, isSubclass: false })
  .methods({
    'new()': (self) => construct(self, BigInt(platform().suite.date())),
    'new(long)': construct,
    'void setSeed(long)': generator.setSeed,
    'int next(int)': generator.advance,
    'int nextInt()': (self) => generator.next(self, 32),
    'int nextInt(int)': generator.nextBelow,
    'long nextLong()': generator.nextLong,
    'float nextFloat()': generator.nextFloat,
    'double nextDouble()': generator.nextDouble,
  });
