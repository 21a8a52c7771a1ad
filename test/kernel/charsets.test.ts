import fc from 'fast-check';
import { decode, decodePart, encode, isSupported } from '../../runtime/kernel/charsets.ts';

test('ISO-8859-1 gives every byte its own value, since games index tables by them', () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const text = decode(bytes, 'ISO-8859-1');
  expect([...text].map((char) => char.charCodeAt(0))).toEqual([...bytes]);
  expect([...encode(text, 'ISO-8859-1')]).toEqual([...bytes]);
});

test.each(['ISO8859_1', '8859_1', 'utf8', 'UTF_8', 'Cp1251', 'SJIS', 'gb2312', 'KSC5601', 'Unicode'])(
  'knows the name %s',
  (name) => expect(isSupported(name)).toBe(true),
);

test.each(['', 'hex', 'base64', '__proto__', 'ISO-8859-12'])('refuses the name "%s"', (name) => {
  expect(isSupported(name)).toBe(false);
  expect(() => decode(new Uint8Array(1), name)).toThrow(`The character set ${name} is not supported`);
});

test.each([
  ['UTF-8', 'aé中😀'],
  ['UTF-16', 'a中😀'],
  ['UTF-16LE', 'a中😀'],
  ['GBK', 'a你镕'],
  ['Big5', 'a你許'],
  ['Shift_JIS', 'aｱこ表'],
  ['EUC-KR', 'a안똠'],
])('%s can be decoded in parts, wherever it is cut', (name, alphabet) => {
  const texts = fc.string({ unit: fc.constantFrom(...alphabet) });
  fc.assert(
    fc.property(texts, fc.nat(), (text, cut) => {
      const bytes = encode(text, name);
      const at = cut % (bytes.length + 1);
      const first = decodePart(bytes.subarray(0, at), name);
      expect(first.text + decode(Uint8Array.of(...first.rest, ...bytes.subarray(at)), first.name)).toBe(text);
    }),
  );
});

test.each(['UTF-8', 'ISO-8859-1', 'windows-1251', 'KOI8-R', 'GBK', 'Big5', 'Shift_JIS', 'EUC-KR'])(
  'in %s a byte below 128 is the same alone as in a text',
  (name) => {
    const bytes = Uint8Array.from({ length: 128 }, (_, i) => i);
    expect(Array.from(bytes, (byte) => decodePart(Uint8Array.of(byte), name).text).join('')).toBe(decode(bytes, name));
  },
);
