import { after, continuation } from '../../../../api/core/flow.ts';
import type { JavaObject } from '../../../objects.ts';
import { javaClass } from '../../binding/declaration.ts';
import { exception, reserve, spendOnElements } from '../../binding/helpers.ts';
import { checkRange } from '../checks.ts';
import { formatDouble, formatFloat } from './decimal-text.ts';
import { charAt, fromChars, getChars, piece, reserveCharacters, STRING_BOUNDS, textOf } from './text.ts';

/** Nearly every buffer is a concatenation, which the host's own strings do without copying. */
interface JavaStringBuffer extends JavaObject {
  text: string;
  /** Only reported: the heap counts the characters. */
  capacity: number;
}

declare module '../../binding/signature-types.ts' {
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
  ensureCapacity(self, self.text.length + count);
}

function append(self: JavaStringBuffer, text: string): JavaStringBuffer {
  makeRoom(self, text.length);
  self.text += text;
  return self;
}

function replace(self: JavaStringBuffer, start: number, end: number, replacement: string): JavaStringBuffer {
  const { text } = self;
  self.text = piece(text, 0, start) + replacement + piece(text, end, text.length);
  return self;
}

function insert(self: JavaStringBuffer, offset: number, text: string): JavaStringBuffer {
  checkRange(self.text.length, offset, 0, STRING_BOUNDS);
  makeRoom(self, text.length);
  spendOnElements(self.text.length - offset);
  return replace(self, offset, offset, text);
}

function remove(self: JavaStringBuffer, start: number, end: number): JavaStringBuffer {
  checkRange(self.text.length, start, end - start, STRING_BOUNDS);
  spendOnElements(self.text.length - end);
  return replace(self, start, end, '');
}

const appendText = continuation('StringBuffer.append', append);
const insertText = continuation(
  'StringBuffer.insert',
  ({ self, offset }: { self: JavaStringBuffer; offset: number }, text: string) => insert(self, offset, text),
);

export const stringBufferClass = javaClass<JavaStringBuffer>('java/lang/StringBuffer', { modifier: 'final' })
  .state({ text: '', capacity: SPARE_CAPACITY })
  .methods({
    'new()': () => {},
    'new(int)': (self, capacity) => {
      if (capacity < 0) throw exception('NegativeArraySizeException');
      reserve(2 * capacity);
      self.capacity = capacity;
    },
    'new(String)': (self, text) => {
      self.capacity += text.length;
      append(self, text);
    },

    'int length()': (self) => self.text.length,
    'int capacity()': (self) => self.capacity,
    'void ensureCapacity(int)': (self, capacity) => {
      if (capacity > self.capacity) reserve(2 * capacity);
      ensureCapacity(self, capacity);
    },
    'void setLength(int)': (self, length) => {
      if (length < 0) throw exception(STRING_BOUNDS, `${length}`);
      if (length > self.text.length) makeRoom(self, length - self.text.length);
      self.text = piece(self.text, 0, length).padEnd(length, '\0');
    },
    'char charAt(int)': (self, index) => charAt(self.text, index),
    'void getChars(int, int, char[], int)': (self, start, end, target, offset) =>
      getChars(self.text, start, end, target, offset),
    'void setCharAt(int, char)': (self, index, char) => {
      if (charAt(self.text, index) !== char) replace(self, index, index + 1, String.fromCharCode(char));
    },

    'StringBuffer append(String?)': (self, text) => append(self, text ?? 'null'),
    'StringBuffer append(Object?)': (self, object) => after(textOf(object), appendText, self),
    'StringBuffer append(char[])': (self, chars) => append(self, fromChars(chars)),
    'StringBuffer append(char[], int, int)': (self, chars, offset, count) =>
      append(self, fromChars(chars, offset, count, 'ArrayIndexOutOfBoundsException')),
    'StringBuffer append(boolean)': (self, value) => append(self, `${value}`),
    'StringBuffer append(char)': (self, value) => append(self, String.fromCharCode(value)),
    'StringBuffer append(int)': (self, value) => append(self, `${value}`),
    'StringBuffer append(long)': (self, value) => append(self, `${value}`),
    'StringBuffer append(float)': (self, value) => append(self, formatFloat(value)),
    'StringBuffer append(double)': (self, value) => append(self, formatDouble(value)),

    'StringBuffer insert(int, String?)': (self, offset, text) => insert(self, offset, text ?? 'null'),
    'StringBuffer insert(int, Object?)': (self, offset, object) => after(textOf(object), insertText, { self, offset }),
    'StringBuffer insert(int, char[])': (self, offset, chars) => insert(self, offset, fromChars(chars)),
    'StringBuffer insert(int, boolean)': (self, offset, value) => insert(self, offset, `${value}`),
    'StringBuffer insert(int, char)': (self, offset, value) => insert(self, offset, String.fromCharCode(value)),
    'StringBuffer insert(int, int)': (self, offset, value) => insert(self, offset, `${value}`),
    'StringBuffer insert(int, long)': (self, offset, value) => insert(self, offset, `${value}`),
    'StringBuffer insert(int, float)': (self, offset, value) => insert(self, offset, formatFloat(value)),
    'StringBuffer insert(int, double)': (self, offset, value) => insert(self, offset, formatDouble(value)),

    'StringBuffer delete(int, int)': (self, start, end) => remove(self, start, Math.min(end, self.text.length)),
    'StringBuffer deleteCharAt(int)': (self, index) => remove(self, index, index + 1),
    'StringBuffer reverse()': (self) => {
      spendOnElements(self.text.length);
      self.text = self.text.split('').reverse().join('');
      return self;
    },
    'String toString()': (self) => {
      spendOnElements(self.text.length);
      return self.text;
    },
  });
