/** Character sets by their Java names. Byte-order marks and unmappable characters are handled as in Java. */
import * as codecs from 'iconv-lite/codecs';
import * as large from './large-charsets.ts';

type Codec = Pick<codecs.NamedCodec, 'encode' | 'decode' | 'getDecoder'>;

/** Big-endian unless a byte-order mark (BOM) says otherwise. Encoding writes the BOM, and decoding removes it. */
const UTF16_WITH_BOM = 'utf16';

/** Names are in the form that `normalize` gives. Each codec builds its tables when it is first used. */
const CHARSETS: [Codec, ...names: string[]][] = [
  [codecs.utf8, 'utf8', 'unicode11utf8'],
  [codecs.utf16be, 'utf16be', 'unicodebigunmarked', 'iso10646ucs2', UTF16_WITH_BOM],
  [codecs.utf16le, 'utf16le', 'unicodelittleunmarked'],
  [codecs.cp20127, 'usascii', 'ascii', 'iso646us', '646'],
  [codecs.cp28591, 'iso88591', '88591', 'latin1', 'l1', 'cp819', 'ibm819'],
  [codecs.iso88592, 'iso88592', '88592', 'latin2', 'l2'],
  [codecs.iso88593, 'iso88593', '88593', 'latin3', 'l3'],
  [codecs.iso88594, 'iso88594', '88594', 'latin4', 'l4'],
  [codecs.iso88595, 'iso88595', '88595', 'cyrillic'],
  [codecs.iso88596, 'iso88596', '88596', 'arabic'],
  [codecs.iso88597, 'iso88597', '88597', 'greek'],
  [codecs.iso88598, 'iso88598', '88598', 'hebrew'],
  [codecs.cp28599, 'iso88599', '88599', 'latin5', 'l5'],
  [codecs.iso885910, 'iso885910', 'latin6'],
  [codecs.cp28601, 'iso885911', 'tis620'],
  [codecs.iso885913, 'iso885913', '885913'],
  [codecs.iso885914, 'iso885914', 'latin8'],
  [codecs.iso885915, 'iso885915', '885915', 'latin9', 'l9'],
  [codecs.iso885916, 'iso885916', 'latin10'],
  [codecs.windows1250, 'windows1250', 'cp1250'],
  [codecs.windows1251, 'windows1251', 'cp1251'],
  [codecs.windows1252, 'windows1252', 'cp1252'],
  [codecs.windows1253, 'windows1253', 'cp1253'],
  [codecs.windows1254, 'windows1254', 'cp1254'],
  [codecs.windows1255, 'windows1255', 'cp1255'],
  [codecs.windows1256, 'windows1256', 'cp1256'],
  [codecs.windows1257, 'windows1257', 'cp1257'],
  [codecs.windows1258, 'windows1258', 'cp1258'],
  [codecs.koi8r, 'koi8r', 'koi8'],
  [large.cp936, 'gbk', 'gb2312', 'euccn', 'cp936', 'ms936', 'windows936'],
  [large.cp950, 'big5', 'cp950', 'ms950', 'windows950'],
  [large.shiftjis, 'shiftjis', 'sjis', 'mskanji', 'ms932', 'windows31j'],
  [large.euckr, 'euckr', 'ksc5601', 'ksc56011987', 'cp949', 'ms949', 'windows949'],
];

const CODECS = new Map(CHARSETS.flatMap(([codec, ...names]) => names.map((name) => [name, codec] as const)));
const UTF16_WITH_BOM_ALIASES = ['unicode', 'unicodebig'];

/** The longest incomplete character in any of the character sets, in bytes. */
const LONGEST_FRAGMENT = 3;
const KEEP_BOM = { stripBOM: false };
const NO_BYTES = new Uint8Array(0);

/** Handsets accept different spellings of a name, so case and punctuation are ignored. */
function normalize(name: string): string {
  const plain = name.toLowerCase().replace(/[-_ ]/g, '');
  return UTF16_WITH_BOM_ALIASES.includes(plain) ? UTF16_WITH_BOM : plain;
}

function codecFor(name: string): Codec {
  const codec = CODECS.get(normalize(name));
  if (!codec) throw new Error(`The character set ${name} is not supported`);
  return codec;
}

export function isSupported(name: string): boolean {
  return CODECS.has(normalize(name));
}

/** Removes the BOM if the character set takes its byte order from one. Returns the rest and its character set. */
function stripBom(bytes: Uint8Array, name: string): [Uint8Array, string] {
  if (normalize(name) !== UTF16_WITH_BOM || bytes.length < 2) return [bytes, name];
  const bom = (bytes[0] << 8) | bytes[1];
  if (bom === 0xfffe) return [bytes.subarray(2), 'UTF-16LE'];
  return [bom === 0xfeff ? bytes.subarray(2) : bytes, 'UTF-16BE'];
}

/** Invalid bytes become U+FFFD. As in Java, a UTF-8 byte-order mark stays in the text, as U+FEFF. */
export function decode(bytes: Uint8Array, name: string): string {
  const [body, charset] = stripBom(bytes, name);
  return codecFor(charset).decode(body, KEEP_BOM);
}

export interface DecodedPart {
  text: string;
  /** The first bytes of an incomplete character. */
  rest: Uint8Array;
  /** The character set of what follows. */
  name: string;
}

/** By character set and byte. Games read text a character at a time, and making a decoder for each is slow. */
const SINGLE_BYTE_CACHE = new Map<string, Readonly<DecodedPart>[]>();

/** Decodes the complete characters in one part of a stream. A streaming decoder could not go into a snapshot. */
export function decodePart(bytes: Uint8Array, name: string): Readonly<DecodedPart> {
  if (bytes.length !== 1) return decodeWholeCharacters(bytes, name);
  let known = SINGLE_BYTE_CACHE.get(name);
  if (!known) {
    // A suite can spell one name in any number of ways, so the cache needs a limit.
    if (SINGLE_BYTE_CACHE.size >= CODECS.size) SINGLE_BYTE_CACHE.clear();
    known = [];
    SINGLE_BYTE_CACHE.set(name, known);
  }
  known[bytes[0]] ??= decodeWholeCharacters(bytes, name);
  return known[bytes[0]];
}

function decodeWholeCharacters(bytes: Uint8Array, name: string): DecodedPart {
  const [body, charset] = stripBom(bytes, name);
  for (let end = body.length; end >= Math.max(0, body.length - LONGEST_FRAGMENT); end--) {
    const decoder = codecFor(charset).getDecoder(KEEP_BOM);
    const text = decoder.write(body.subarray(0, end));
    if (!decoder.end()) return { text, rest: body.slice(end), name: charset };
  }
  return { text: decode(body, charset), rest: NO_BYTES, name: charset };
}

/** Characters that the set lacks become `?`. */
export function encode(text: string, name: string): Uint8Array {
  const codec = codecFor(name);
  if (codec === codecs.utf8) return codec.encode(text.replace(/\p{Surrogate}/gu, '?'));
  return codec.encode(text !== '' && normalize(name) === UTF16_WITH_BOM ? `\ufeff${text}` : text);
}

/** The character set to use after the start of a text has been encoded, so that the BOM is written only once. */
export function continuationOf(name: string): string {
  return normalize(name) === UTF16_WITH_BOM ? 'UTF-16BE' : name;
}
