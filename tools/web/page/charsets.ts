import { language } from './language.ts';

/** The character sets that games were written in, with languages that each is for. */
const CHARSETS = {
  GBK: ['zh-Hans'],
  Big5: ['zh-Hant'],
  Shift_JIS: ['ja'],
  'EUC-KR': ['ko'],
  'windows-1251': ['ru', 'uk'],
  'windows-1250': ['pl', 'cs'],
  'windows-1252': ['fr', 'de', 'es'],
  'windows-1254': ['tr'],
};

/** Each character set, labelled with the names of its languages in the page's language. */
export function charsetNames(): Record<string, string> {
  const names = new Intl.DisplayNames(language.value, { type: 'language' });
  return Object.fromEntries(
    Object.entries(CHARSETS).map(([charset, tags]) => [
      charset,
      `${tags.map((tag) => names.of(tag)).join(', ')} (${charset})`,
    ]),
  );
}
