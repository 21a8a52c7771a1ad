/** Classes that CLDC lacks and that several APIs have. Each of them exports the same declaration. */
import { javaException } from '../jvm/binding/declaration.ts';

export const unsupportedOperation = javaException('java/lang/UnsupportedOperationException', 'RuntimeException');
