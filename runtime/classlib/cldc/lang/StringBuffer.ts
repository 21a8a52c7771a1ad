import { after, continuation } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, reserve, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkRange } from '../checks.ts';
import { type BufferText, charOf, copyChars, lengthOf, replace, wholeText } from './buffer-text.ts';
import { formatDouble, formatFloat } from './decimal-text.ts';
import { fromChars, reserveCharacters, STRING_BOUNDS, textOf } from './text.ts';

interface JavaStringBuffer extends JavaObject, BufferText {
  /** This is only reported to the suite. The heap counts the characters instead. */
  capacity: number;
}

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    StringBuffer: JavaStringBuffer;
  }
}

const SPARE_CAPACITY = 16;

function ensureCapacity(self: JavaStringBuffer, capacity: number): void {
  if (capacity > self.capacity) self.capacity = Math.max(capacity, 2 * self.capacity + 2);
}

function makeRoom(self: JavaStringBuffer, count: number): void {
  reserveCharacters(count);
  ensureCapacity(self, lengthOf(self) + count);
}

function append(self: JavaStringBuffer, text: string): JavaStringBuffer {
  makeRoom(self, text.length);
  self.tail += text;
  return self;
}

function insert(self: JavaStringBuffer, offset: number, text: string): JavaStringBuffer {
  checkRange(lengthOf(self), offset, 0, STRING_BOUNDS);
  makeRoom(self, text.length);
  spendOnElements(lengthOf(self) - offset);
  replace(self, offset, offset, text);
  return self;
}

function remove(self: JavaStringBuffer, start: number, end: number): JavaStringBuffer {
  checkRange(lengthOf(self), start, end - start, STRING_BOUNDS);
  spendOnElements(lengthOf(self) - end);
  replace(self, start, end, '');
  return self;
}

function checkIndex(self: JavaStringBuffer, index: number): void {
  if (index < 0 || index >= lengthOf(self)) throw exception(STRING_BOUNDS, `${index}`);
}

const appendText = continuation('StringBuffer.append', append);
const insertText = continuation(
  'StringBuffer.insert',
  ({ self, offset }: { self: JavaStringBuffer; offset: number }, text: string) => insert(self, offset, text),
);

export const stringBufferClass = javaClass<JavaStringBuffer>('java/lang/StringBuffer', { modifier: 'final' })
  .state({ head: null, headLength: 0, tail: '', capacity: SPARE_CAPACITY })
  .methods({
    'new()': () => {},
    'new(int length)': (self, capacity) => {
      if (capacity < 0) throw exception('NegativeArraySizeException');
      reserve(2 * capacity);
      self.capacity = capacity;
    },
    'new(String str)': (self, text) => {
      self.capacity += text.length;
      append(self, text);
    },

    'int length()': (self) => lengthOf(self),
    'int capacity()': (self) => self.capacity,
    'void ensureCapacity(int minimumCapacity)': (self, capacity) => {
      if (capacity > self.capacity) reserve(2 * capacity);
      ensureCapacity(self, capacity);
    },
    'void setLength(int newLength)': (self, length) => {
      if (length < 0) throw exception(STRING_BOUNDS, `${length}`);
      const growth = length - lengthOf(self);
      if (growth < 0) return replace(self, length, lengthOf(self), '');
      makeRoom(self, growth);
      self.tail += '\0'.repeat(growth);
    },
    'char charAt(int index)': (self, index) => {
      checkIndex(self, index);
      return charOf(self, index);
    },
    'void getChars(int srcBegin, int srcEnd, char[] dst, int dstBegin)': (self, start, end, target, offset) => {
      checkRange(lengthOf(self), start, end - start, STRING_BOUNDS);
      copyChars(self, start, end, target, offset);
    },
    'void setCharAt(int index, char ch)': (self, index, char) => {
      checkIndex(self, index);
      replace(self, index, index + 1, String.fromCharCode(char));
    },

    'StringBuffer append(String? str)': (self, text) => append(self, text ?? 'null'),
    'StringBuffer append(Object? obj)': (self, object) => after(textOf(object), appendText, self),
    'StringBuffer append(char[] str)': (self, chars) => append(self, fromChars(chars)),
    'StringBuffer append(char[] str, int offset, int len)': (self, chars, offset, count) =>
      append(self, fromChars(chars, offset, count, 'ArrayIndexOutOfBoundsException')),
    'StringBuffer append(boolean b)': (self, value) => append(self, `${value}`),
    'StringBuffer append(char c)': (self, value) => append(self, String.fromCharCode(value)),
    'StringBuffer append(int i)': (self, value) => append(self, `${value}`),
    'StringBuffer append(long l)': (self, value) => append(self, `${value}`),
    'StringBuffer append(float f)': (self, value) => append(self, formatFloat(value)),
    'StringBuffer append(double d)': (self, value) => append(self, formatDouble(value)),

    'StringBuffer insert(int offset, String? str)': (self, offset, text) => insert(self, offset, text ?? 'null'),
    'StringBuffer insert(int offset, Object? obj)': (self, offset, object) =>
      after(textOf(object), insertText, { self, offset }),
    'StringBuffer insert(int offset, char[] str)': (self, offset, chars) => insert(self, offset, fromChars(chars)),
    'StringBuffer insert(int offset, boolean b)': (self, offset, value) => insert(self, offset, `${value}`),
    'StringBuffer insert(int offset, char c)': (self, offset, value) =>
      insert(self, offset, String.fromCharCode(value)),
    'StringBuffer insert(int offset, int i)': (self, offset, value) => insert(self, offset, `${value}`),
    'StringBuffer insert(int offset, long l)': (self, offset, value) => insert(self, offset, `${value}`),
    'StringBuffer insert(int offset, float f)': (self, offset, value) => insert(self, offset, formatFloat(value)),
    'StringBuffer insert(int offset, double d)': (self, offset, value) => insert(self, offset, formatDouble(value)),

    'StringBuffer delete(int start, int end)': (self, start, end) => remove(self, start, Math.min(end, lengthOf(self))),
    'StringBuffer deleteCharAt(int index)': (self, index) => remove(self, index, index + 1),
    'StringBuffer reverse()': (self) => {
      replace(self, 0, lengthOf(self), wholeText(self).split('').reverse().join(''));
      return self;
    },
    'String toString()': wholeText,
  });
