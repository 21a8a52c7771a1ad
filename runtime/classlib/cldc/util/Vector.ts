import { after, continuation } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, newObject, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { synchronize } from '../../../jvm/binding/synchronized.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject, Reference } from '../../../jvm/objects.ts';
import { checkRange } from '../checks.ts';
import { list } from './listing.ts';
import {
  ARRAY_BOUNDS,
  checkIndex,
  construct,
  DEFAULT_CAPACITY,
  elementAt,
  elementsOf,
  ensureCapacity,
  insertAt,
  type JavaVector,
  removeAt,
  search,
  setCapacity,
} from './vector-storage.ts';

export interface VectorEnumeration extends JavaObject {
  vector: JavaVector;
  index: number;
}

function existingElement(self: JavaVector, index: number): Reference | null {
  if (index < 0 || index >= self.elementCount) throw exception('NoSuchElementException');
  return elementsOf(self)[index];
}

function setSize(self: JavaVector, size: number): void {
  if (size < 0) throw exception(ARRAY_BOUNDS, `${size}`);
  spendOnElements(Math.max(0, self.elementCount - size));
  ensureCapacity(self, size).fill(null, size, self.elementCount);
  self.elementCount = size;
}

const isFound = continuation('Vector.isFound', (_: null, index: number) => index >= 0);
const removeFound = continuation('Vector.removeFound', (self: JavaVector, index: number) => {
  if (index >= 0) removeAt(self, index);
  return index >= 0;
});

export const vectorClass = javaClass<JavaVector>('java/util/Vector')
  .fields('protected Object[] elementData', 'protected int elementCount', 'protected int capacityIncrement')
  .methods({
    'new()': (self) => construct(self, DEFAULT_CAPACITY, 0),
    'new(int initialCapacity)': (self, capacity) => construct(self, capacity, 0),
    'new(int initialCapacity, int capacityIncrement)': construct,

    'int size()': (self) => self.elementCount,
    'boolean isEmpty()': (self) => self.elementCount === 0,
    'void setSize(int newSize)': setSize,
    'int capacity()': (self) => elementsOf(self).length,
    'void ensureCapacity(int minCapacity)': ensureCapacity,
    'void trimToSize()': (self) => self.elementCount < elementsOf(self).length && setCapacity(self, self.elementCount),

    'Object? elementAt(int index)': elementAt,
    'Object? firstElement()': (self) => existingElement(self, 0),
    'Object? lastElement()': (self) => existingElement(self, self.elementCount - 1),
    'Enumeration elements()': (vector) => newObject<VectorEnumeration>('VectorEnumeration', { vector }),
    'void copyInto(Object[] anArray)': (self, target) => {
      const elements = elementsOf(self);
      const { component } = target;
      checkRange(target.length, 0, self.elementCount, ARRAY_BOUNDS);
      spendOnElements(self.elementCount);
      for (let index = 0; index < self.elementCount; index++) {
        const element = elements[index];
        if (element && !currentMachine().linker.classOf(element).isAssignableTo(component)) {
          throw exception('ArrayStoreException');
        }
        target[index] = element;
      }
    },

    'boolean contains(Object? elem)': (self, wanted) => after(search(self, wanted, 0, 1), isFound, null),
    'int indexOf(Object? elem)': (self, wanted) => search(self, wanted, 0, 1),
    'int indexOf(Object? elem, int index)': (self, wanted, from) => {
      if (from < 0) throw exception(ARRAY_BOUNDS, `${from}`);
      return search(self, wanted, from, 1);
    },
    'int lastIndexOf(Object? elem)': (self, wanted) => search(self, wanted, self.elementCount - 1, -1),
    'int lastIndexOf(Object? elem, int index)': (self, wanted, from) => {
      if (from >= self.elementCount) throw exception('IndexOutOfBoundsException', `${from}`);
      return search(self, wanted, from, -1);
    },

    'void addElement(Object? obj)': (self, element) => insertAt(self, element, self.elementCount),
    'void insertElementAt(Object? obj, int index)': insertAt,
    'void setElementAt(Object? obj, int index)': (self, element, index) => {
      checkIndex(index, self.elementCount);
      elementsOf(self)[index] = element;
    },
    'void removeElementAt(int index)': removeAt,
    'boolean removeElement(Object? obj)': (self, wanted) => after(search(self, wanted, 0, 1), removeFound, self),
    'void removeAllElements()': (self) => setSize(self, 0),
    'String toString()': (self) => list(elementsOf(self).slice(0, self.elementCount), '[]', [', ']),
  });

synchronize(vectorClass, ['int size()', 'boolean isEmpty()', 'int capacity()']);

export const vectorEnumerationClass = javaClass<VectorEnumeration>('jamjar/VectorEnumeration', {
  implements: ['Enumeration'],
})
  .state({ vector: null, index: 0 })
  .methods({
    'boolean hasMoreElements()': (self) => self.index < self.vector.elementCount,
    'Object? nextElement()': (self) => {
      const element = existingElement(self.vector, self.index);
      self.index++;
      return element;
    },
  });
