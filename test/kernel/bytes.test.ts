import { areEqualBytes } from '../../runtime/kernel/bytes.ts';

test.each([0, 1])('a difference in any byte is found, at an offset of %d', (offset) => {
  const bytes = () => new Uint8Array(40).subarray(offset, offset + 39);
  expect(areEqualBytes(bytes(), bytes())).toBe(true);
  for (let at = 0; at < 39; at++) expect(areEqualBytes(bytes(), bytes().fill(1, at, at + 1))).toBe(false);
});
