/** `StringBuilder`, and the interfaces that strings gained with it. */
import { javaClass, javaExtension, javaInterface } from '../../jvm/binding/declaration.ts';
import type { JavaString } from '../../jvm/objects.ts';
import { compareStrings } from '../cldc/lang/String.ts';
import { stringBufferClass } from '../cldc/lang/StringBuffer.ts';
import { bridgeTo } from './comparing.ts';

/** With one thread running at a time, it is a `StringBuffer` in all but its name. */
const stringBuilderClass = javaClass('java/lang/StringBuilder', { modifier: 'final', implements: ['CharSequence'] });
Object.assign(stringBuilderClass.hiddenFields, stringBufferClass.hiddenFields);
for (const [short, body] of stringBufferClass.members) {
  const own = (stringBufferClass.fullSignatures.get(short) as string).replace(/^StringBuffer /, 'StringBuilder ');
  // Compilers that see the JDK's classes choose these overloads.
  const overloads = own.includes(' append(Object?') ? ['CharSequence', 'StringBuffer'] : [];
  stringBuilderClass.add([own, ...overloads.map((type) => own.replace('Object', type))], body);
}

export const textClasses = [
  stringBuilderClass,
  javaInterface('java/lang/CharSequence').abstract('int length()', 'char charAt(int index)', 'String toString()'),
  javaExtension('java/lang/StringBuffer', { implements: ['CharSequence'] }),
  javaExtension<JavaString>('java/lang/String', { implements: ['Comparable', 'CharSequence', 'Serializable'] }).methods(
    {
      'int compareTo(Object other)': bridgeTo<JavaString>('java/lang/String', (a, b) =>
        compareStrings(a.value, b.value),
      ),
    },
  ),
];
