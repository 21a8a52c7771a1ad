/** The character sets whose tables are large. The site's build puts tools/web/worker/large-charsets.ts in this file's place. */
export { cp936, cp950, euckr, shiftjis } from 'iconv-lite/codecs';
