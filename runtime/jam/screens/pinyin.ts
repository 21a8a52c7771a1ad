/** GB 2312 lists its 3,755 common characters in the order of their pinyin, which is the same on every host. */
import { encode } from '../../kernel/charsets.ts';
import { lowerBound } from '../../kernel/sorted.ts';

const INITIALS = 'abcdefghjklmnopqrstwxyz';
/** The code of the last character with each initial. */
const LAST_CODES = [
  0xb0c4, 0xb2c0, 0xb4ed, 0xb6e9, 0xb7a1, 0xb8c0, 0xb9fd, 0xbbf6, 0xbfa5, 0xc0ab, 0xc2e7, 0xc4c2, 0xc5b5, 0xc5bd,
  0xc6d9, 0xc8ba, 0xc8f5, 0xcbf9, 0xcdd9, 0xcef3, 0xd1b8, 0xd4d0, 0xd7f9,
];
const FIRST_CODE = 0xb0a1;

export const isChinese = (text: string): boolean => /^\p{Script=Han}/u.test(text);

interface Pinyin {
  /** In lower case. `null` for a rare or traditional character. */
  readonly initial: string | null;
  /** Sorts the characters of one initial. */
  readonly order: number;
}

export function pinyinOf(character: string): Pinyin {
  const order = encode(character, 'GBK').reduce((code, byte) => (code << 8) | byte, 0);
  // GBK puts its own characters in the first half of each row.
  const isListed = order >= FIRST_CODE && (order & 0xff) >= (FIRST_CODE & 0xff);
  const initial = isListed ? INITIALS[lowerBound(LAST_CODES, (last) => last < order)] : undefined;
  return initial ? { initial, order } : { initial: null, order: 0 };
}
