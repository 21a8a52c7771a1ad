import { javaClass } from '../../../jvm/binding/declaration.ts';
import { BYTE_SOURCE_METHODS, type ByteSource } from './byte-source.ts';

/** This is not a `ByteArrayInputStream`, because a suite could then reach `buf` and change the handset's bytes. */
export const resourceStreamClass = javaClass<ByteSource>('jamjar/ResourceStream', {
  extends: 'InputStream',
  modifier: 'final',
})
  // A phone streams a resource from the archive, so it takes no heap. The collector walks only state that starts null.
  .state({ buf: new Int8Array(0), pos: 0, count: 0, markedPos: 0 })
  .methods(BYTE_SOURCE_METHODS);
