import type { Declaration } from '../binding/declaration.ts';
import { ByteArrayInputStreamClass } from '../java/io/ByteArrayInputStream.ts';
import { ByteArrayOutputStreamClass } from '../java/io/ByteArrayOutputStream.ts';
import { InputStreamClass } from '../java/io/InputStream.ts';
import { OutputStreamClass } from '../java/io/OutputStream.ts';
import { PrintStreamClass } from '../java/io/PrintStream.ts';
import { ResourceStreamClass } from '../java/io/ResourceStream.ts';
import { BooleanClass } from '../java/lang/Boolean.ts';
import { ByteClass } from '../java/lang/Byte.ts';
import { CharacterClass } from '../java/lang/Character.ts';
import { DoubleClass } from '../java/lang/Double.ts';
import { FloatClass } from '../java/lang/Float.ts';
import { IntegerClass } from '../java/lang/Integer.ts';
import { LongClass } from '../java/lang/Long.ts';
import { MathClass } from '../java/lang/Math.ts';
import { ShortClass } from '../java/lang/Short.ts';
import { StringClass } from '../java/lang/String.ts';
import { StringBufferClass } from '../java/lang/StringBuffer.ts';

export const javaClasses: Declaration[] = [
  BooleanClass,
  ByteClass,
  CharacterClass,
  DoubleClass,
  FloatClass,
  IntegerClass,
  LongClass,
  MathClass,
  ShortClass,
  StringClass,
  StringBufferClass,
  ByteArrayInputStreamClass,
  ByteArrayOutputStreamClass,
  InputStreamClass,
  OutputStreamClass,
  PrintStreamClass,
  ResourceStreamClass,
];
