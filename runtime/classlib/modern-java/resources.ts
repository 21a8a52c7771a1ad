/** What try-with-resources needs. */
import { javaExtension, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, newReferenceArray, spendOnElements } from '../../jvm/binding/helpers.ts';
import type { JavaObject, ReferenceArray } from '../../jvm/objects.ts';

interface Suppressing extends JavaObject {
  suppressed: ReferenceArray | null;
}

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Throwable: JavaObject;
  }
}

function copyOf({ suppressed }: Suppressing, ...more: JavaObject[]): ReferenceArray {
  const all = [...(suppressed ?? []), ...more];
  spendOnElements(all.length);
  return Object.assign(newReferenceArray('Throwable', all.length), all);
}

const CLOSEABLE = [
  'java/io/InputStream',
  'java/io/OutputStream',
  'java/io/Reader',
  'java/io/Writer',
  'javax/microedition/io/Connection',
];

export const resourceClasses = [
  javaInterface('java/lang/AutoCloseable').abstract('void close() throws Exception'),
  javaInterface('java/io/Closeable', { implements: ['AutoCloseable'] }).abstract('void close() throws IOException'),
  ...CLOSEABLE.map((name) => javaExtension(name, { implements: ['Closeable'] })),
  javaExtension<Suppressing>('java/lang/Throwable')
    .state({ suppressed: null })
    .methods({
      'final void addSuppressed(Throwable exception)': (self, other) => {
        if (other === self) throw exception('IllegalArgumentException', 'Self-suppression not permitted');
        self.suppressed = copyOf(self, other);
      },
      'final Throwable[] getSuppressed()': (self) => copyOf(self) as JavaObject[],
    }),
];
