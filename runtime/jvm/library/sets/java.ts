import type { Declaration } from '../binding/declaration.ts';
import { ByteArrayInputStreamClass } from '../java/io/ByteArrayInputStream.ts';
import { ByteArrayOutputStreamClass } from '../java/io/ByteArrayOutputStream.ts';
import { DataInputClass } from '../java/io/DataInput.ts';
import { DataInputStreamClass } from '../java/io/DataInputStream.ts';
import { DataOutputClass } from '../java/io/DataOutput.ts';
import { DataOutputStreamClass } from '../java/io/DataOutputStream.ts';
import { InputStreamClass } from '../java/io/InputStream.ts';
import { InputStreamReaderClass } from '../java/io/InputStreamReader.ts';
import { OutputStreamClass } from '../java/io/OutputStream.ts';
import { OutputStreamWriterClass } from '../java/io/OutputStreamWriter.ts';
import { PrintStreamClass } from '../java/io/PrintStream.ts';
import { ReaderClass } from '../java/io/Reader.ts';
import { ResourceStreamClass } from '../java/io/ResourceStream.ts';
import { WriterClass } from '../java/io/Writer.ts';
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
import { CalendarClass } from '../java/util/Calendar.ts';
import { DateClass } from '../java/util/Date.ts';
import { EnumerationClass } from '../java/util/Enumeration.ts';
import { GregorianCalendarClass } from '../java/util/GregorianCalendar.ts';
import { HashtableClass, HashtableEntryClass, HashtableEnumerationClass } from '../java/util/Hashtable.ts';
import { RandomClass } from '../java/util/Random.ts';
import { StackClass } from '../java/util/Stack.ts';
import { FixedTimeZoneClass, TimeZoneClass } from '../java/util/TimeZone.ts';
import { VectorClass, VectorEnumerationClass } from '../java/util/Vector.ts';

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
  DataInputClass,
  DataInputStreamClass,
  DataOutputClass,
  DataOutputStreamClass,
  InputStreamClass,
  InputStreamReaderClass,
  OutputStreamClass,
  OutputStreamWriterClass,
  PrintStreamClass,
  ReaderClass,
  ResourceStreamClass,
  WriterClass,
  CalendarClass,
  DateClass,
  EnumerationClass,
  GregorianCalendarClass,
  HashtableClass,
  HashtableEntryClass,
  HashtableEnumerationClass,
  RandomClass,
  StackClass,
  TimeZoneClass,
  FixedTimeZoneClass,
  VectorClass,
  VectorEnumerationClass,
];
