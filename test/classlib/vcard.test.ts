import { readProperties } from '../../runtime/classlib/pim/versit.ts';

const valuesOf = (...lines) => readProperties(lines.join('\r\n'), false).map(({ value }) => value);

test('quoted-printable text keeps the letters that were not quoted', () => {
  expect(valuesOf('NOTE;ENCODING=QUOTED-PRINTABLE:Müller 王=0D=0A=C3=', '=A9')).toEqual(['Müller 王\né']);
});

test('base-64 data goes on to a blank line or a property, even if it is not indented', () => {
  expect(valuesOf('PHOTO;ENCODING=BASE64:AAAA', 'BBBB', 'CC==', '', 'stray', 'KEY;BASE64:', 'DDDD', 'TEL:1')).toEqual([
    'AAAABBBBCC==',
    'DDDD',
    '1',
  ]);
});
