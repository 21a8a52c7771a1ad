import { readFile } from 'node:fs/promises';

/** A string literal that is a whole signature, as runtime/jvm/binding/signature.ts reads them. */
const SIGNATURE = /'(?:(?:protected|static|final) )*(?:new|[\w$[\]?]+ \w+)\([\w$[\]?, ]*\)(?: throws [\w, ]+)?'/g;
const DETAILS = /\b(?:protected|final) |([^,]) \w+(?=[,)])| throws [\w, ]+/g;

/**
 * Gives every signature in a source its short form, which is all that the engine reads.
 * @param {string} source
 */
export function withShortSignatures(source) {
  return source.replace(SIGNATURE, (signature) => signature.replace(DETAILS, '$1'));
}

/**
 * Keeps parameter names and throws clauses, which only the API's JAR needs, out of the page's download.
 * @type {import('esbuild').Plugin}
 */
export const shortenSignatures = {
  name: 'shorten-signatures',
  setup(build) {
    build.onLoad({ filter: /runtime[\\/]classlib[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: withShortSignatures(await readFile(path, 'utf8')),
      loader: 'ts',
    }));
  },
};
