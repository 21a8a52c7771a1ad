import { type Declaration, javaClass, javaException } from '../../jvm/binding/declaration.ts';
import type { Throwable } from '../../jvm/threads/throwables.ts';

/** Each class, with the subclasses that need nothing but the usual constructors. */
const SUBCLASSES: Record<string, readonly string[]> = {
  Throwable: ['java/lang/Exception', 'java/lang/Error'],
  Exception: [
    'java/io/IOException',
    'java/lang/ClassNotFoundException',
    'java/lang/IllegalAccessException',
    'java/lang/InstantiationException',
    'java/lang/InterruptedException',
    'java/lang/RuntimeException',
  ],
  IOException: ['java/io/EOFException', 'java/io/UTFDataFormatException', 'java/io/UnsupportedEncodingException'],
  RuntimeException: [
    'java/lang/ArithmeticException',
    'java/lang/ArrayStoreException',
    'java/lang/ClassCastException',
    'java/lang/IllegalArgumentException',
    'java/lang/IllegalMonitorStateException',
    'java/lang/IllegalStateException',
    'java/lang/IndexOutOfBoundsException',
    'java/lang/NegativeArraySizeException',
    'java/lang/NullPointerException',
    'java/lang/SecurityException',
    'java/util/EmptyStackException',
    'java/util/NoSuchElementException',
  ],
  IllegalArgumentException: ['java/lang/IllegalThreadStateException', 'java/lang/NumberFormatException'],
  // CLDC 1.1 has only NoClassDefFoundError and OutOfMemoryError, and leaves the others to the implementation.
  Error: ['java/lang/LinkageError', 'java/lang/NoClassDefFoundError', 'java/lang/VirtualMachineError'],
  VirtualMachineError: ['java/lang/OutOfMemoryError', 'java/lang/StackOverflowError'],
  LinkageError: [
    'java/lang/ClassCircularityError',
    'java/lang/ClassFormatError',
    'java/lang/ExceptionInInitializerError',
    'java/lang/IncompatibleClassChangeError',
    'java/lang/VerifyError',
  ],
  IncompatibleClassChangeError: [
    'java/lang/AbstractMethodError',
    'java/lang/InstantiationError',
    'java/lang/NoSuchFieldError',
    'java/lang/NoSuchMethodError',
  ],
};

function indexException(kind: 'Array' | 'String'): Declaration {
  return javaException(`java/lang/${kind}IndexOutOfBoundsException`, 'IndexOutOfBoundsException').methods({
    'new(int index)': (self, index) => {
      self.message = `${kind} index out of range: ${index}`;
    },
  });
}

const interruptedIOException = javaClass<Throwable & { bytesTransferred: number }>('java/io/InterruptedIOException', {
  extends: 'IOException',
})
  .fields('int bytesTransferred')
  .methods({
    'new()': () => {},
    'new(String? s)': (self, message) => {
      self.message = message;
    },
  });

export const exceptions: Declaration[] = [
  ...Object.entries(SUBCLASSES).flatMap(([parent, names]) => names.map((name) => javaException(name, parent))),
  indexException('Array'),
  indexException('String'),
  interruptedIOException,
];
