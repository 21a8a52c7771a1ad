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

export function hashOfString(string: JavaString): number {
  spendOnElements(string.value.length);
  string.hash ||= hashOfText(string.value);
  return string.hash;
}

function hashOfText(text: string): number {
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
  self.hash = 0;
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

export function compareStrings(a: string, b: string): number {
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

export const stringClass = javaClass<JavaString>('java/lang/String', { modifier: 'final', caches: ['hash'] })
  .state({ value: '' })
  .methods({
    'new()': () => {},
    'new(String value)': construct,
    'new(StringBuffer buffer)': (self, buffer) => construct(self, wholeText(buffer)),
    'new(char[] value)': (self, chars) => construct(self, fromChars(chars)),
    'new(char[] value, int offset, int count)': (self, chars, offset, count) =>
      construct(self, fromChars(chars, offset, count)),
    'new(byte[] bytes)': (self, bytes) => construct(self, decodeBytes(bytes, 0, bytes.length, defaultEncoding())),
    'new(byte[] bytes, String enc) throws UnsupportedEncodingException': (self, bytes, name) =>
      construct(self, decodeBytes(bytes, 0, bytes.length, checkEncoding(name))),
    'new(byte[] bytes, int off, int len)': (self, bytes, offset, length) =>
      construct(self, decodeBytes(bytes, offset, length, defaultEncoding())),
    'new(byte[] bytes, int off, int len, String enc) throws UnsupportedEncodingException': (
      self,
      bytes,
      offset,
      length,
      name,
    ) => construct(self, decodeBytes(bytes, offset, length, checkEncoding(name))),

    'int length()': (self) => self.value.length,
    'char charAt(int index)': (self, index) => charAt(self.value, index),
    'void getChars(int srcBegin, int srcEnd, char[] dst, int dstBegin)': (self, start, end, target, offset) =>
      getChars(self.value, start, end, target, offset),
    'char[] toCharArray()': ({ value }) => {
      const chars = newArray('char', value.length);
      getChars(value, 0, value.length, chars, 0);
      return chars;
    },
    'byte[] getBytes()': (self) => encodeText(self.value, defaultEncoding()),
    'byte[] getBytes(String enc) throws UnsupportedEncodingException': (self, name) =>
      encodeText(self.value, checkEncoding(name)),

    'boolean equals(Object? anObject)': (self, other) => isString(other) && areEqualStrings(self.value, other.value),
    'boolean equalsIgnoreCase(String? anotherString)': ({ value }, other) =>
      other?.length === value.length && regionMatches(value, 0, other, 0, value.length, true),
    'int hashCode()': hashOfString,
    'int compareTo(String anotherString)': (self, other) => compareStrings(self.value, other),
    'boolean regionMatches(boolean ignoreCase, int toffset, String other, int ooffset, int len)': (
      self,
      anyCase,
      start,
      other,
      otherStart,
      length,
    ) => regionMatches(self.value, start, other, otherStart, length, anyCase),
    'boolean startsWith(String prefix)': (self, prefix) => regionMatches(self.value, 0, prefix, 0, prefix.length),
    'boolean startsWith(String prefix, int toffset)': (self, prefix, at) =>
      regionMatches(self.value, at, prefix, 0, prefix.length),
    'boolean endsWith(String suffix)': ({ value }, suffix) =>
      regionMatches(value, value.length - suffix.length, suffix, 0, suffix.length),

    'int indexOf(int ch)': (self, char) => indexOfChar(self.value, char, 0),
    'int indexOf(int ch, int fromIndex)': (self, char, from) => indexOfChar(self.value, char, from),
    'int indexOf(String str)': (self, wanted) => indexOf(self.value, wanted, 0),
    'int indexOf(String str, int fromIndex)': (self, wanted, from) => indexOf(self.value, wanted, from),
    'int lastIndexOf(int ch)': ({ value }, char) => lastIndexOfChar(value, char, value.length),
    'int lastIndexOf(int ch, int fromIndex)': (self, char, from) => lastIndexOfChar(self.value, char, from),

    'String substring(int beginIndex)': (self, start) => substring(self, start, self.value.length),
    'String substring(int beginIndex, int endIndex)': substring,
    'String concat(String str)': (self, tail) => {
      if (tail === '') return self;
      spendOnElements(self.value.length + tail.length);
      return self.value + tail;
    },
    'String replace(char oldChar, char newChar)': (self, from, to) =>
      mapChars(self, (char) => (char === from ? to : char)),
    'String toLowerCase()': (self) => mapChars(self, toLowerCase),
    'String toUpperCase()': (self) => mapChars(self, toUpperCase),
    'String trim()': (self) => changedTo(self, trim(self.value)),
    'String toString()': (self) => self,
    'String intern()': (self) => {
      spendOnElements(self.value.length);
      return currentMachine().strings.intern(self);
    },

    'static String? valueOf(Object? obj)': (object) => {
      if (object === null) return 'null';
      return isString(object) ? object : invoke('Object', object, 'String? toString()');
    },
    'static String valueOf(char[] data)': (chars) => fromChars(chars),
    'static String valueOf(char[] data, int offset, int count)': (chars, offset, count) =>
      fromChars(chars, offset, count),
    'static String valueOf(boolean b)': (value) => `${value}`,
    'static String valueOf(char c)': (value) => String.fromCharCode(value),
    'static String valueOf(int i)': (value) => `${value}`,
    'static String valueOf(long l)': (value) => `${value}`,
    'static String valueOf(float f)': formatFloat,
    'static String valueOf(double d)': formatDouble,
  });
