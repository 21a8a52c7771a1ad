import { after, continuation } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { synchronize } from '../../../jvm/binding/synchronized.ts';
import type { Reference } from '../../../jvm/objects.ts';
import {
  construct,
  DEFAULT_CAPACITY,
  elementAt,
  insertAt,
  type JavaVector,
  removeAt,
  search,
} from './vector-storage.ts';

function peek(self: JavaVector): Reference | null {
  if (self.elementCount === 0) throw exception('EmptyStackException');
  return elementAt(self, self.elementCount - 1);
}

const depthOf = continuation('Stack.depthOf', (size: number, index: number) => (index < 0 ? -1 : size - index));

export const stackClass = javaClass<JavaVector>('java/util/Stack', { extends: 'Vector' }).methods({
  'new()': (self) => construct(self, DEFAULT_CAPACITY, 0),
  'boolean empty()': (self) => self.elementCount === 0,
  'Object? peek()': peek,
  'Object? push(Object? item)': (self, item) => {
    insertAt(self, item, self.elementCount);
    return item;
  },
  'Object? pop()': (self) => {
    const top = peek(self);
    removeAt(self, self.elementCount - 1);
    return top;
  },
  'int search(Object? o)': (self, wanted) =>
    after(search(self, wanted, self.elementCount - 1, -1), depthOf, self.elementCount),
});

synchronize(stackClass, ['boolean empty()']);
