/** Replaces runtime/kernel/large-charsets.ts on the site, where each set is an asset that is loaded at its first use. */
import type { NamedCodec } from 'iconv-lite/codecs';
import { RequestedAssets } from './requested-assets.ts';

function requested(name: string): Pick<NamedCodec, 'encode' | 'decode' | 'getDecoder'> {
  let loaded: NamedCodec | undefined;
  const codec = (): NamedCodec => (loaded ??= load(name));
  return {
    encode: (text: string) => codec().encode(text),
    decode: (bytes, options) => codec().decode(bytes, options),
    getDecoder: (options) => codec().getDecoder(options),
  };
}

/** A module cannot be imported synchronously, so tools/build/charsets.js writes the body of a function. */
function load(name: string): NamedCodec {
  const source = new RequestedAssets(new URL('assets/', import.meta.url)).read(`charsets/${name}.js`);
  return new Function(new TextDecoder().decode(source))();
}

export const cp936 = requested('cp936');
export const cp950 = requested('cp950');
export const euckr = requested('euckr');
export const shiftjis = requested('shiftjis');
