import { platform } from '../../../api/core/context.ts';
import { after, continuation, type Flow, recover } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke, isInstance, newObject, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkRange } from '../checks.ts';
import { formatDouble, formatFloat } from '../lang/decimal-text.ts';
import { fromChars, textOf } from '../lang/text.ts';
import { decodeBytes, defaultEncoding, encodeText } from './encodings.ts';
import { writeByte, writeBytes } from './streams.ts';

/** It prints to `out` or to `console`, and has neither once it is closed. */
interface JavaPrintStream extends JavaObject {
  out: JavaObject | null;
  console: 'out' | 'err' | null;
  failed: boolean;
}

/** `System.out` or `System.err`. It passes text on as text, so that characters survive any default encoding. */
export function newConsole(stream: 'out' | 'err'): JavaObject {
  return newObject<JavaPrintStream>('PrintStream', { console: stream });
}

function setError(self: JavaPrintStream): void {
  self.failed = true;
}

const noteFailure = continuation<JavaPrintStream, JavaObject, unknown>('PrintStream.noteFailure', (self, thrown) => {
  if (!isInstance(thrown, 'IOException')) throw thrown;
  setError(self);
});

function print(self: JavaPrintStream, text: string): Flow<unknown> {
  if (!self.console) return write(self, encodeText(text, defaultEncoding()));
  spendOnElements(text.length);
  return platform().suite.print(self.console, text);
}

function println(self: JavaPrintStream, text: string): Flow<unknown> {
  return print(self, `${text}\n`);
}

function write(self: JavaPrintStream, bytes: Int8Array, offset = 0, length = bytes.length): Flow<unknown> {
  checkRange(bytes.length, offset, length);
  if (self.console) return print(self, decodeBytes(bytes, offset, length, defaultEncoding()));
  return self.out ? recover(writeBytes(self.out, bytes, offset, length), noteFailure, self) : setError(self);
}

function send(self: JavaPrintStream, out: JavaObject | null, request: 'void flush()' | 'void close()'): Flow<unknown> {
  return out && recover(invoke('OutputStream', out, request), noteFailure, self);
}

const printText = continuation('PrintStream.print', print);
const printLine = continuation('PrintStream.println', println);
const hasFailed = continuation('PrintStream.hasFailed', (self: JavaPrintStream) => self.failed);
const release = continuation('PrintStream.release', (self: JavaPrintStream) => {
  const { out } = self;
  self.out = null;
  self.console = null;
  return send(self, out, 'void close()');
});

export const printStreamClass = javaClass<JavaPrintStream>('java/io/PrintStream', { extends: 'OutputStream' })
  .state({ out: null, console: null, failed: false })
  .methods({
    'new(OutputStream out)': (self, out) => {
      self.out = out;
    },
    'void flush()': (self) => (self.out || self.console ? send(self, self.out, 'void flush()') : setError(self)),
    'void close()': (self) => after(send(self, self.out, 'void flush()'), release, self),
    'boolean checkError()': (self) => after(send(self, self.out, 'void flush()'), hasFailed, self),
    'protected void setError()': setError,
    'void write(int b)': (self, byte) =>
      self.out ? recover(writeByte(self.out, byte), noteFailure, self) : write(self, Int8Array.of(byte)),
    'void write(byte[] buf, int off, int len)': write,

    'void print(String? s)': (self, text) => print(self, text ?? 'null'),
    'void print(Object? obj)': (self, object) => after(textOf(object), printText, self),
    'void print(char[] s)': (self, chars) => print(self, fromChars(chars)),
    'void print(boolean b)': (self, value) => print(self, `${value}`),
    'void print(char c)': (self, value) => print(self, String.fromCharCode(value)),
    'void print(int i)': (self, value) => print(self, `${value}`),
    'void print(long l)': (self, value) => print(self, `${value}`),
    'void print(float f)': (self, value) => print(self, formatFloat(value)),
    'void print(double d)': (self, value) => print(self, formatDouble(value)),

    'void println()': (self) => println(self, ''),
    'void println(String? x)': (self, text) => println(self, text ?? 'null'),
    'void println(Object? x)': (self, object) => after(textOf(object), printLine, self),
    'void println(char[] x)': (self, chars) => println(self, fromChars(chars)),
    'void println(boolean x)': (self, value) => println(self, `${value}`),
    'void println(char x)': (self, value) => println(self, String.fromCharCode(value)),
    'void println(int x)': (self, value) => println(self, `${value}`),
    'void println(long x)': (self, value) => println(self, `${value}`),
    'void println(float x)': (self, value) => println(self, formatFloat(value)),
    'void println(double x)': (self, value) => println(self, formatDouble(value)),
  });
