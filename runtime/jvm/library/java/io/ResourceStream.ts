import { javaClass } from '../../binding/declaration.ts';
import { BYTE_SOURCE_METHODS, type ByteSource } from './byte-source.ts';

/** Not a `ByteArrayInputStream`, whose `buf` a suite could reach: these bytes are the handset's. */
export const ResourceStreamClass = javaClass<ByteSource>('jamjar/ResourceStream', {
  extends: 'InputStream',
  modifier: 'final',
})
  .state({ buf: null, pos: 0, count: 0, markedPos: 0 })
  .methods(BYTE_SOURCE_METHODS);
