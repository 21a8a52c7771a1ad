/** What a for-each loop needs. */
import { javaClass, javaException, javaExtension, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { elementAt, type JavaVector, removeAt } from '../cldc/util/vector-storage.ts';
import { unsupportedOperation } from '../common-classes.ts';

const MODIFIED = 'java/util/ConcurrentModificationException';

interface VectorIterator extends JavaObject {
  vector: JavaVector;
  index: number;
  /** The size that the vector has unless something else has changed it. */
  size: number;
  mayRemove: boolean;
}

function checkUnchanged({ vector, size }: VectorIterator): void {
  if (vector.elementCount !== size) throw exception(MODIFIED);
}

const vectorIteratorClass = javaClass<VectorIterator>('jamjar/VectorIterator', { implements: ['Iterator'] })
  .state({ vector: null, index: 0, size: 0, mayRemove: false })
  .methods({
    'boolean hasNext()': (self) => self.index !== self.vector.elementCount,
    'Object? next()': (self) => {
      checkUnchanged(self);
      if (self.index >= self.size) throw exception('NoSuchElementException');
      self.mayRemove = true;
      return elementAt(self.vector, self.index++);
    },
    'void remove()': (self) => {
      if (!self.mayRemove) throw exception('IllegalStateException');
      checkUnchanged(self);
      removeAt(self.vector, --self.index);
      self.size--;
      self.mayRemove = false;
    },
  });

export const iterationClasses = [
  javaInterface('java/lang/Iterable').abstract('Iterator iterator()'),
  javaInterface('java/util/Iterator')
    .abstract('boolean hasNext()', 'Object? next()')
    .methods({
      'void remove()': () => {
        throw exception(unsupportedOperation.name, 'remove');
      },
    }),
  javaException(MODIFIED, 'RuntimeException'),
  unsupportedOperation,
  vectorIteratorClass,
  javaExtension<JavaVector>('java/util/Vector', { implements: ['Iterable'] }).methods({
    'Iterator iterator()': (vector) =>
      newObject<VectorIterator>('jamjar/VectorIterator', { vector, size: vector.elementCount }),
  }),
];
