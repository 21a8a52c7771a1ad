/** `StringBuilder`, and the interfaces that strings gained with it. */
import {
  type Declaration,
  type Implementation,
  javaClass,
  javaExtension,
  javaInterface,
} from '../../jvm/binding/declaration.ts';
import type { JavaString } from '../../jvm/objects.ts';
import { compareStrings, stringClass } from '../cldc/lang/String.ts';
import { stringBufferClass } from '../cldc/lang/StringBuffer.ts';
import { bridgeTo } from './comparing.ts';

/** With one thread running at a time, it is a `StringBuffer` in all but its name. */
const stringBuilderClass = javaClass('java/lang/StringBuilder', { modifier: 'final', implements: ['CharSequence'] });
Object.assign(stringBuilderClass.hiddenFields, stringBufferClass.hiddenFields);
for (const [short, body] of stringBufferClass.members) {
  const signature = stringBufferClass.fullSignatures.get(short) as string;
  stringBuilderClass.add([signature.replace(/^StringBuffer /, 'StringBuilder ')], body);
}

/** A compiler that sees the JDK's classes chooses these where CLDC has only `append(Object)`. */
function withOverloads(declaration: Declaration): Declaration {
  const { simpleName } = declaration;
  return declaration.add(
    ['CharSequence', 'StringBuffer'].map((type) => `${simpleName} append(${type}? text)`),
    stringBufferClass.members.get('StringBuffer append(Object?)') as Implementation,
  );
}

export const textClasses = [
  withOverloads(stringBuilderClass),
  javaInterface('java/lang/CharSequence').abstract('int length()', 'char charAt(int index)', 'String toString()'),
  withOverloads(javaExtension('java/lang/StringBuffer', { implements: ['CharSequence'] })),
  javaExtension<JavaString>('java/lang/String', { implements: ['Comparable', 'CharSequence', 'Serializable'] })
    .methods({
      'int compareTo(Object other)': bridgeTo<JavaString>('java/lang/String', (a, b) =>
        compareStrings(a.value, b.value),
      ),
    })
    .add(['new(StringBuilder builder)'], stringClass.members.get('new(StringBuffer)') as Implementation),
];
