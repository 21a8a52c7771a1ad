import { shorten, wrap } from '../../../runtime/jam/screens/line-breaking.ts';

const font = { stringWidth: (text) => text.length };

test.each([
  ['one two three', ['one two', 'three']],
  ['exactly ten', ['exactly ten']],
  ['one\ntwo', ['one', 'two']],
  ['java.lang.OutOfMemoryError', ['java.lang.', 'OutOfMemory', 'Error']],
  ['at a.paint(A.java:3)', ['at a.paint', '(A.java:3)']],
  ['x'.repeat(15), ['x'.repeat(11), 'xxxx']],
  ['x'.repeat(99), ['x'.repeat(11), 'x'.repeat(11), 'xxxxxxxx...']],
])('%j wraps', (text, lines) => {
  expect(wrap(text, font, 11, 3)).toEqual(lines);
});

test('a shortened name keeps the number of its copy', () => {
  expect(shorten('A very long name (2)', font, 13)).toBe('A very... (2)');
});
