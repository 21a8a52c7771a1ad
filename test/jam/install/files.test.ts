import { groupFiles, jarNamedBy } from '../../../runtime/jam/install/index.ts';
import { bytesOf, fileOf } from '../../support/suite-files.ts';

test.each([
  ['Game.jar', 'Game.jar'],
  ['http://example.invalid/a/My%20Game.jar?id=1#top', 'My Game.jar'],
  ['100% Golf.jar', '100% Golf.jar'],
  ['C:\\dist\\Game.jar', 'Game.jar'],
  ['..%2F..%2Fsecret', 'secret'],
  ['a/..', null],
  ['a%00.jar', null],
  ['', null],
])('a descriptor with the URL %j names the JAR %j', (url, name) => {
  expect(jarNamedBy(bytesOf(`MIDlet-Jar-URL: ${url}\n`))).toBe(name);
});

describe('groupFiles', () => {
  const jad = (name, url = 'gone.jar', size = 0) => fileOf(name, `MIDlet-Jar-URL: ${url}\nMIDlet-Jar-Size: ${size}`);
  const jar = (name, size = 1) => fileOf(name, 'x'.repeat(size));
  const grouped = (...files) => groupFiles(files).map((group) => group.map(({ name }) => name).join(' + '));

  test('pairs by name, then by URL, then by size, and leaves the rest alone', () => {
    const descriptors = [jad('b.jad', 'A.jar'), jad('a.jad', 'c.jar'), jad('d.jad', 'C.JAR'), jad('e.jad', 'x', 7)];
    const archives = [jar('A.JAR'), jar('c.jar'), jar('f.jar', 7), jar('g.jar'), jar('b.zip')];
    expect(grouped(...descriptors, ...archives)).toEqual([
      'b.jad',
      'a.jad + A.JAR',
      'd.jad + c.jar',
      'e.jad + f.jar',
      'g.jar',
      'b.zip',
    ]);
  });

  test('pairs one JAD and one JAR whatever they are called', () => {
    expect(grouped(jar('game (1).jar'), jad('game.jad'))).toEqual(['game.jad + game (1).jar']);
  });

  test('keeps apart files of one name from two folders', () => {
    const files = [jad('1/a.jad'), jad('2/a.jad'), jar('2/a.jar'), jar('1/a.jar')];
    expect(grouped(...files)).toEqual(['2/a.jad + 2/a.jar', '1/a.jad + 1/a.jar']);
  });
});
