import type { ApiManifest } from '../../jvm/binding/api.ts';

const JAVA_5_CLASS_VERSION = 49;

/** What compilers for Java 5 and later take for granted. No phone had it. */
export const modernJava: ApiManifest = {
  id: 'modern-java',
  title: 'Modern Java',
  prefixes: [
    'java/io/Closeable',
    'java/io/Serializable',
    'java/lang/AssertionError',
    'java/lang/AutoCloseable',
    'java/lang/CharSequence',
    'java/lang/Clone',
    'java/lang/Comparable',
    'java/lang/Deprecated',
    'java/lang/Enum',
    'java/lang/FunctionalInterface',
    'java/lang/Iterable',
    'java/lang/MatchException',
    'java/lang/Number',
    'java/lang/Override',
    'java/lang/Record',
    'java/lang/SafeVarargs',
    'java/lang/StringBuilder',
    'java/lang/SuppressWarnings',
    'java/lang/UnsupportedOperationException',
    'java/lang/Void',
    'java/lang/annotation/',
    'java/lang/constant/',
    'java/lang/invoke/',
    'java/lang/runtime/',
    'java/util/ConcurrentModificationException',
    'java/util/Iterator',
    'java/util/Objects',
    'java/util/function/',
  ],
  classes: () => import('./classes.ts'),
  // Suites that were built for phones must find the platform that they were built for.
  isNeededBy: ({ version }) => version >= JAVA_5_CLASS_VERSION,
  isReplaceable: true,
  // Suites look up these classes to tell a desktop from a phone.
  hiddenBy: 'modern-java',
};
