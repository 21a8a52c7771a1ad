import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { sourceOf } from '../../../runtime/jam/install/byte-source.ts';
import { INSTALL_LIMITS, SuiteWalk } from '../../../runtime/jam/install/index.ts';
import { readJar } from '../../../runtime/jam/install/jar.ts';
import { bytesOf, fileOf, jadOf, jarOf, zipOf } from '../../support/suite-files.ts';
import { installAlone } from './home.ts';

const JAR = jarOf().bytes;
const JAD = jadOf(jarOf()).bytes;
const sample = (name) => ({ name, bytes: new Uint8Array(readFileSync(join(__dirname, 'archives', name))) });
const stored = (entries) => zipSync(entries, { level: 0 });

/** Walks files that were found in a folder, and gives each suite as its files' names. */
async function walkOver(files, isChosen = false) {
  const walk = new SuiteWalk(
    Object.entries(files).map(([name, data]) => ({ ...sourceOf(fileOf(name, data)), isChosen })),
  );
  const steps = [];
  for await (const step of walk) steps.push(step);
  const found = steps.filter(({ kind }) => kind === 'suite');
  return {
    found,
    suites: found.map(({ files }) => files.map(({ name }) => name).join(' + ')),
    errors: steps.flatMap(({ error }) => error?.message ?? []),
    skipped: walk.skipped,
  };
}

test('finds the suites in folders and in zips within zips, and counts the rest', async () => {
  const { found, suites, errors, skipped } = await walkOver({
    'd/a.jad': JAD,
    'd/a.jar': JAR,
    'd/._a.jar': 'fork',
    'd/b_jar': JAR,
    'd/all.zip': zipOf({ 'N70/c.jar': JAR, 'in.zip': stored({ 'e.JAR': JAR, 'x.jad': JAD }), 'Stray.class': '' }),
    'd/photos.zip': zipOf({ 'a.png': '' }),
    'd/more.rar': 'Rar!\x1a\x07',
    'd/other/lone.jad': JAD,
    'd/saver.kjx': sample('saver.kjx').bytes,
  });
  expect(suites).toEqual([
    'd/a.jad + d/a.jar',
    'd/b_jar',
    'd/all.zip/N70/c.jar',
    'd/all.zip/in.zip/x.jad + d/all.zip/in.zip/e.JAR',
    'd/saver.kjx.jad + d/saver.kjx',
  ]);
  expect(found[2]).toMatchObject({ folder: 'd/all.zip/N70', fileName: 'c.jar', isAlone: false, done: 2, total: 7 });
  expect(found[4]).toMatchObject({ done: 4, total: 5 });
  expect(found[3].files[1].bytes).toEqual(JAR);
  expect(skipped).toEqual({ otherFile: 2, noSuite: 1, otherArchive: 1, loneDescriptor: 1 });
  expect(errors).toEqual([expect.stringMatching(/^d\/more\.rar is a RAR archive/)]);
});

test("a suite's files share no memory with the archive around them", async () => {
  const { found } = await walkOver({ 'a.zip': zipOf({ 'b.zip': stored({ 'c.jad': JAD, 'c.jar': JAR }) }) });
  expect(found[0].files.map(({ bytes }) => bytes.buffer.byteLength)).toEqual([JAD.length, JAR.length]);
});

test('a suite is alone if no other is found', async () => {
  const { found } = await walkOver({ 'a.zip': zipOf({ 'a.jar': JAR, 'b.zip': zipOf({ 'read.me': '' }) }) });
  expect(found).toMatchObject([{ isAlone: true }]);
});

test("a stray JAD that happens to give a JAR's size does not keep it from being installed", async () => {
  const stray = `MIDlet-Name: Other\nMIDlet-Jar-URL: other.jar\nMIDlet-Jar-Size: ${JAR.length}\n`;
  const install = async (jadName) =>
    installAlone((await walkOver({ 'd/a.jar': JAR, [jadName]: stray })).found[0].files);
  expect((await install('d/other.jad')).suite.name).toBe('Marbles');
  await expect(install('d/a.jad')).rejects.toMatchObject({ status: 905 });
});

test('a JAR that holds archives as resources is one suite', async () => {
  expect((await walkOver({ 'a.zip': jarOf({}, { 'lib.jar': JAR }).bytes })).suites).toEqual(['a.zip']);
});

test('a manifest that declares no suite does not make a collection one JAR', async () => {
  const manifest = { 'META-INF/MANIFEST.MF': 'Manifest-Version: 1.0\r\nCreated-By: 17\r\n' };
  const { suites } = await walkOver({
    'a.zip': zipOf({ ...manifest, 'b.jar': JAR, 'c.jar': JAR, 'Stray.class': '' }),
    'd.jar': zipOf({ ...manifest, 'e.jar': JAR }),
    'game.jar': zipOf({ ...manifest, 'Main.class': '', 'lib.jar': JAR }),
    'script.jar': zipOf({ 'META-INF/MANIFEST.MF': 'MIDlet-1: S,,S', 'main.js': '', 'levels.zip': '' }),
  });
  expect(suites).toEqual(['a.zip/b.jar', 'a.zip/c.jar', 'd.jar/e.jar', 'game.jar', 'script.jar']);
});

test('reads a large zip only as far as the suites that are taken', async () => {
  const bytes = stored(Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`g${index}.jar`, JAR])));
  let bytesRead = 0;
  const read = async (start, end) => {
    bytesRead += end - start;
    return bytes.subarray(start, end);
  };
  for await (const { done } of new SuiteWalk([{ name: 'a.zip', size: bytes.length, isChosen: true, read }])) {
    if (done === 5) break;
  }
  expect(bytesRead).toBeLessThan(bytes.length / 4);
});

test('a damaged member of a zip does not hide the others', async () => {
  const { suites, errors } = await walkOver({ 'x.zip': zipOf({ 'a.jar': JAR, 'b.jar': JAR }).with(35, 0xff) });
  expect([suites, errors]).toEqual([['x.zip/b.jar'], ['x.zip is damaged: a.jar cannot be unpacked from it']]);
});

test.each([
  ['two.tar', sample('two.tar').bytes, /is a tar archive/],
  ['two.rar', Buffer.concat([bytesOf('Rar!\x1a\x07\0'), JAR, JAR]), /is a RAR archive/],
  ['two.7z', Buffer.concat([bytesOf("7z\xbc\xaf'\x1c", 'latin1'), JAR, JAR]), /is a 7-Zip archive/],
  ['cut.zip', stored({ 'a.jar': JAR, 'b.jar': JAR, 'c.jar': JAR }).subarray(0, -400), /is cut off/],
])('%s does not pass for the last JAR in it', async (name, bytes, message) => {
  expect(await walkOver({ [name]: bytes }, true)).toMatchObject({
    suites: [],
    errors: [expect.stringMatching(message)],
  });
  await expect(installAlone(fileOf(name, bytes))).rejects.toThrow(message);
});

test('a tar that an earlier release stored as a JAR still opens', async () => {
  expect([...(await readJar(sample('two.tar'))).keys()]).toContain('Main.class');
});

describe('the limits hold for the whole nest', () => {
  test('of what it unpacks to', async () => {
    const jar = zipOf({ zeros: new Uint8Array(INSTALL_LIMITS.inflatedBytes / 8) }, { declaredSize: 1 });
    const inner = zipOf(Array.from({ length: 5 }, (_, index) => [`${index}.jar`, jar]));
    const { suites, errors } = await walkOver({ 'x.zip': zipOf({ 'a.zip': inner, 'b.zip': inner }), 'y.jar': JAR });
    expect(suites.slice(-2)).toEqual([expect.stringMatching(/^x\.zip\/b\.zip\/[12]/), 'y.jar']);
    expect(errors).toEqual([expect.stringMatching(/^x\.zip unpacks to more than 128 MB/)]);
  });

  test('and nothing more is unpacked once its JADs have passed one', async () => {
    const jads = Array.from({ length: 400 }, (_, index) => [`${index}.jad`, new Uint8Array(1000)]);
    const bytes = zipOf(jads);
    let reads = 0;
    const read = async (start, end) => {
      reads++;
      return bytes.subarray(start, end);
    };
    const limits = [
      jest.replaceProperty(INSTALL_LIMITS, 'inflatedBytes', 5000),
      jest.replaceProperty(INSTALL_LIMITS, 'nestRatio', 0),
    ];
    const walk = new SuiteWalk([{ name: 'a.zip', size: bytes.length, isChosen: true, read }]);
    for await (const step of walk) expect(step.reason).toBe('overLimit');
    for (const limit of limits) limit.restore();
    expect(walk.skipped).toEqual({ overLimit: 1 });
    expect(reads).toBeLessThan(20);
  });

  test('of its depth', async () => {
    const nest = (depth) => (depth === 1 ? zipOf({ 'a.jar': JAR }) : zipOf({ 'a.zip': nest(depth - 1) }));
    expect((await walkOver({ 'a.zip': nest(8) })).suites).toHaveLength(1);
    expect(await walkOver({ 'a.zip': nest(9) })).toMatchObject({ suites: [], skipped: { overLimit: 1 } });
  });
});

describe('what unzip accepts', () => {
  test.each(['wrong-size.jar', 'comment-cut-short.jar', 'junk-with-end-mark.jar'])('%s', async (name) => {
    expect((await installAlone(sample(name))).kind).toBe('installed');
    expect((await readJar(sample(name))).get('a.txt')).toHaveLength(300);
  });

  test('a damaged entry is noted, and is missing when the suite reads it', async () => {
    const jar = sample('unused-entry-damaged.jar');
    expect((await installAlone(jar)).notes).toContain(`${jar.name} is damaged: a.txt cannot be unpacked from it`);
    expect([...(await readJar(jar)).keys()]).toEqual(['Main.class', 'META-INF/MANIFEST.MF']);
  });

  test('Zip64, as `zip -fz` writes it', async () => {
    expect((await installAlone(sample('zip64.zip'))).kind).toBe('installed');
  });
});

test('a .kjx file brings its JAD', async () => {
  expect((await installAlone(sample('saver.kjx'))).suite.attributes.get('when')).toBe('start');
});
