import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, isString, newArray, reserve, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { PERMANENT } from '../../../jvm/memory/string-table.ts';
import type { JavaString } from '../../../jvm/objects.ts';
import { checkRange } from '../checks.ts';
import { checkEncoding, decodeBytes, defaultEncoding, encodeText } from '../io/encodings.ts';
import { wholeText } from './buffer-text.ts';
import { formatDouble, formatFloat } from './decimal-text.ts';
import { toLowerCase, toUpperCase } from './letters.ts';
import { charAt, copySlice, fromChars, getChars, STRING_BOUNDS, trim } from './text.ts';

export function hashOfString(text: string): number {
  spendOnElements(text.length);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

export function areEqualStrings(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  spendOnElements(a.length);
  return a === b;
}

function construct(self: JavaString, value: string): void {
  // A literal is not counted in the heap, so it must not be given other text.
  if (self.mark === PERMANENT) throw exception('VerifyError', 'A string is constructed twice');
  reserve(2 * value.length);
  self.value = value;
}

/** The specification promises the same object from a method that changes nothing. */
function changedTo(self: JavaString, value: string): JavaString | string {
  spendOnElements(self.value.length);
  return value === self.value ? self : value;
}

function mapChars(self: JavaString, map: (char: number) => number): JavaString | string {
  const { value } = self;
  const chars = new Uint16Array(value.length);
  for (let index = 0; index < value.length; index++) chars[index] = map(value.charCodeAt(index));
  return changedTo(self, fromChars(chars));
}

function substring(self: JavaString, start: number, end: number): JavaString | string {
  checkRange(self.value.length, start, end - start, STRING_BOUNDS);
  if (end - start === self.value.length) return self;
  spendOnElements(end - start);
  return copySlice(self.value, start, end);
}

function compare(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  let index = 0;
  while (index < shared && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  spendOnElements(index);
  return index < shared ? a.charCodeAt(index) - b.charCodeAt(index) : a.length - b.length;
}

function regionMatches(a: string, aStart: number, b: string, bStart: number, length: number, anyCase = false): boolean {
  if (aStart < 0 || bStart < 0 || aStart + length > a.length || bStart + length > b.length) return false;
  spendOnElements(Math.max(0, length));
  for (let index = 0; index < length; index++) {
    const x = a.charCodeAt(aStart + index);
    const y = b.charCodeAt(bStart + index);
    if (x !== y && !(anyCase && toLowerCase(toUpperCase(x)) === toLowerCase(toUpperCase(y)))) return false;
  }
  return true;
}

function indexOf(text: string, wanted: string, from: number): number {
  const start = Math.max(0, Math.min(from, text.length));
  const index = text.indexOf(wanted, start);
  spendOnElements((index < 0 ? text.length : index + wanted.length) - start);
  return index;
}

function indexOfChar(text: string, char: number, from: number): number {
  return char >>> 16 === 0 ? indexOf(text, String.fromCharCode(char), from) : -1;
}

function lastIndexOfChar(text: string, char: number, from: number): number {
  if (from < 0 || char >>> 16 !== 0) return -1;
  const index = text.lastIndexOf(String.fromCharCode(char), from);
  spendOnElements(Math.min(from, text.length) - index);
  return index;
}

export const stringClass = javaClass<JavaString>('java/lang/String', { modifier: 'final' })
  .state({ value: '' })
  .methods({
    'new()': () => {},
    'new(String)': construct,
    'new(StringBuffer)': (self, buffer) => construct(self, wholeText(buffer)),
    'new(char[])': (self, chars) => construct(self, fromChars(chars)),
    'new(char[], int, int)': (self, chars, offset, count) => construct(self, fromChars(chars, offset, count)),
    'new(byte[])': (self, bytes) => construct(self, decodeBytes(bytes, 0, bytes.length, defaultEncoding())),
    'new(byte[], String)': (self, bytes, name) =>
      construct(self, decodeBytes(bytes, 0, bytes.length, checkEncoding(name))),
    'new(byte[], int, int)': (self, bytes, offset, length) =>
      construct(self, decodeBytes(bytes, offset, length, defaultEncoding())),
    'new(byte[], int, int, String)': (self, bytes, offset, length, name) =>
      construct(self, decodeBytes(bytes, offset, length, checkEncoding(name))),

    'int length()': (self) => self.value.length,
    'char charAt(int)': (self, index) => charAt(self.value, index),
    'void getChars(int, int, char[], int)': (self, start, end, target, offset) =>
      getChars(self.value, start, end, target, offset),
    'char[] toCharArray()': ({ value }) => {
      const chars = newArray('char', value.length);
      getChars(value, 0, value.length, chars, 0);
      return chars;
    },
    'byte[] getBytes()': (self) => encodeText(self.value, defaultEncoding()),
    'byte[] getBytes(String)': (self, name) => encodeText(self.value, checkEncoding(name)),

    'boolean equals(Object?)': (self, other) => isString(other) && areEqualStrings(self.value, other.value),
    'boolean equalsIgnoreCase(String?)': ({ value }, other) =>
      other?.length === value.length && regionMatches(value, 0, other, 0, value.length, true),
    'int hashCode()': (self) => hashOfString(self.value),
    'int compareTo(String)': (self, other) => compare(self.value, other),
    'boolean regionMatches(boolean, int, String, int, int)': (self, anyCase, start, other, otherStart, length) =>
      regionMatches(self.value, start, other, otherStart, length, anyCase),
    'boolean startsWith(String)': (self, prefix) => regionMatches(self.value, 0, prefix, 0, prefix.length),
    'boolean startsWith(String, int)': (self, prefix, at) => regionMatches(self.value, at, prefix, 0, prefix.length),
    'boolean endsWith(String)': ({ value }, suffix) =>
      regionMatches(value, value.length - suffix.length, suffix, 0, suffix.length),

    'int indexOf(int)': (self, char) => indexOfChar(self.value, char, 0),
    'int indexOf(int, int)': (self, char, from) => indexOfChar(self.value, char, from),
    'int indexOf(String)': (self, wanted) => indexOf(self.value, wanted, 0),
    'int indexOf(String, int)': (self, wanted, from) => indexOf(self.value, wanted, from),
    'int lastIndexOf(int)': ({ value }, char) => lastIndexOfChar(value, char, value.length),
    'int lastIndexOf(int, int)': (self, char, from) => lastIndexOfChar(self.value, char, from),

    'String substring(int)': (self, start) => substring(self, start, self.value.length),
    'String substring(int, int)': substring,
    'String concat(String)': (self, tail) => {
      if (tail === '') return self;
      spendOnElements(self.value.length + tail.length);
      return self.value + tail;
    },
    'String replace(char, char)': (self, from, to) => mapChars(self, (char) => (char === from ? to : char)),
    'String toLowerCase()': (self) => mapChars(self, toLowerCase),
    'String toUpperCase()': (self) => mapChars(self, toUpperCase),
    'String trim()': (self) => changedTo(self, trim(self.value)),
    'String toString()': (self) => self,
    'String intern()': (self) => {
      spendOnElements(self.value.length);
      return currentMachine().strings.intern(self);
    },

    'static String? valueOf(Object?)': (object) => {
      if (object === null) return 'null';
      return isString(object) ? object : invoke('Object', object, 'String? toString()');
    },
    'static String valueOf(char[])': (chars) => fromChars(chars),
    'static String valueOf(char[], int, int)': (chars, offset, count) => fromChars(chars, offset, count),
    'static String valueOf(boolean)': (value) => `${value}`,
    'static String valueOf(char)': (value) => String.fromCharCode(value),
    'static String valueOf(int)': (value) => `${value}`,
    'static String valueOf(long)': (value) => `${value}`,
    'static String valueOf(float)': formatFloat,
    'static String valueOf(double)': formatDouble,
  });
