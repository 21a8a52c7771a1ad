import type { Declaration } from '../binding/declaration.ts';
import { byteArrayInputStreamClass } from '../java/io/ByteArrayInputStream.ts';
import { byteArrayOutputStreamClass } from '../java/io/ByteArrayOutputStream.ts';
import { dataInputClass } from '../java/io/DataInput.ts';
import { dataInputStreamClass } from '../java/io/DataInputStream.ts';
import { dataOutputClass } from '../java/io/DataOutput.ts';
import { dataOutputStreamClass } from '../java/io/DataOutputStream.ts';
import { inputStreamClass } from '../java/io/InputStream.ts';
import { inputStreamReaderClass } from '../java/io/InputStreamReader.ts';
import { outputStreamClass } from '../java/io/OutputStream.ts';
import { outputStreamWriterClass } from '../java/io/OutputStreamWriter.ts';
import { printStreamClass } from '../java/io/PrintStream.ts';
import { readerClass } from '../java/io/Reader.ts';
import { resourceStreamClass } from '../java/io/ResourceStream.ts';
import { writerClass } from '../java/io/Writer.ts';
import { booleanClass } from '../java/lang/Boolean.ts';
import { byteClass } from '../java/lang/Byte.ts';
import { characterClass } from '../java/lang/Character.ts';
import { doubleClass } from '../java/lang/Double.ts';
import { floatClass } from '../java/lang/Float.ts';
import { integerClass } from '../java/lang/Integer.ts';
import { longClass } from '../java/lang/Long.ts';
import { mathClass } from '../java/lang/Math.ts';
import { shortClass } from '../java/lang/Short.ts';
import { stringClass } from '../java/lang/String.ts';
import { stringBufferClass } from '../java/lang/StringBuffer.ts';
import { calendarClass } from '../java/util/Calendar.ts';
import { dateClass } from '../java/util/Date.ts';
import { enumerationClass } from '../java/util/Enumeration.ts';
import { gregorianCalendarClass } from '../java/util/GregorianCalendar.ts';
import { hashtableClass, hashtableEntryClass, hashtableEnumerationClass } from '../java/util/Hashtable.ts';
import { randomClass } from '../java/util/Random.ts';
import { stackClass } from '../java/util/Stack.ts';
import { fixedTimeZoneClass, timeZoneClass } from '../java/util/TimeZone.ts';
import { vectorClass, vectorEnumerationClass } from '../java/util/Vector.ts';

export const javaClasses: Declaration[] = [
  booleanClass,
  byteClass,
  characterClass,
  doubleClass,
  floatClass,
  integerClass,
  longClass,
  mathClass,
  shortClass,
  stringClass,
  stringBufferClass,
  byteArrayInputStreamClass,
  byteArrayOutputStreamClass,
  dataInputClass,
  dataInputStreamClass,
  dataOutputClass,
  dataOutputStreamClass,
  inputStreamClass,
  inputStreamReaderClass,
  outputStreamClass,
  outputStreamWriterClass,
  printStreamClass,
  readerClass,
  resourceStreamClass,
  writerClass,
  calendarClass,
  dateClass,
  enumerationClass,
  gregorianCalendarClass,
  hashtableClass,
  hashtableEntryClass,
  hashtableEnumerationClass,
  randomClass,
  stackClass,
  timeZoneClass,
  fixedTimeZoneClass,
  vectorClass,
  vectorEnumerationClass,
];
