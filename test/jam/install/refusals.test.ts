import { gzipSync } from 'node:zlib';
import { INSTALL_LIMITS, InstallError } from '../../../runtime/jam/install/index.ts';
import { PROFILES } from '../../../runtime/profiles/built-in.ts';
import { CONTENTS, classOf, fileOf, jadOf, jarOf, jarWith, textOf, zipOf } from '../../support/suite-files.ts';
import { installAlone, openHome } from './home.ts';

const JAR = jarOf();
const CUT = { ...JAR, bytes: JAR.bytes.subarray(0, JAR.bytes.length - 100) };
const STRANGER = jadOf(JAR, { 'MIDlet-Name': 'Skittles' });
const on = (id) => ({ profile: PROFILES.find((profile) => profile.id === id) });
const zip = (entries) => fileOf('x.zip', zipOf(entries));
const zeros = (length) => new Uint8Array(length);

/** Installs over an earlier release, to show that a refusal leaves it alone. */
async function expectRefusal(files, status, message, options = {}) {
  const home = await openHome();
  await home.install(jarOf({ 'MIDlet-Version': '1.0' }));
  const before = await home.contents();
  const error = await home.install(files, { onClash: 'update', ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InstallError);
  expect({ status: error.status, message: error.message }).toEqual({ status, message: expect.stringMatching(message) });
  expect(await home.contents()).toEqual(before);
  expect(home.library.list()).toMatchObject([{ version: '1.0' }]);
}

test.each([
  [
    904,
    'a cut-off JAR with its JAD',
    [CUT, jadOf(JAR)],
    `cut off.*it has ${CUT.bytes.length} of the ${JAR.bytes.length}`,
  ],
  [905, 'the JAD of another name', [JAR, STRANGER], /"Skittles".*"Marbles"\. Install marbles\.jar alone/],
  [
    905,
    'the JAD of a suite of the same name in another package',
    [JAR, jadOf(JAR, { 'MIDlet-1': 'M,,other.Marbles' })],
    /another suite/,
  ],
  [
    905,
    'the JAD of a suite of the same name',
    [JAR, jadOf(JAR, { 'MIDlet-1': 'M,,other.Main' })],
    /another suite.*other\.Main/,
  ],
  [906, 'a web page for a JAD', [JAR, fileOf('marbles.jad', '<html>Error: 404</html>')], /not a descriptor/],
  [906, 'an empty JAD', [JAR, fileOf('marbles.jad', '')], /not a descriptor/],
  [906, 'a JAD alone that names no JAR', jadOf(JAR, { 'MIDlet-Jar-URL': null }), /names no JAR/],
  [907, 'a JAD alone', jadOf(JAR, { 'MIDlet-Jar-URL': 'http://example.invalid/My%20Game.jar' }), /needs My Game\.jar/],
  [907, 'a zip of a JAD alone', zip({ 'marbles.jad': jadOf(JAR).bytes }), /needs marbles\.jar/],
  [907, 'a cut-off JAR', CUT, /marbles\.jar is cut off/],
  [907, 'a JAR cut off in its last record', { ...JAR, bytes: JAR.bytes.subarray(0, -5) }, /cut off/],
  [907, 'a cut-off JAR whose JAD gives a smaller size', [CUT, jadOf(JAR, { 'MIDlet-Jar-Size': 9 })], /cut off before/],
  [907, 'an entry that does not inflate', { ...JAR, bytes: JAR.bytes.with(50, 0xff) }, /damaged: META-INF/],
  [907, 'an empty file', fileOf('a.jar', ''), /is empty/],
  [907, 'a web page', fileOf('a.jar', '\n<!DOCTYPE html>'), /is a web page/],
  [907, 'a RAR archive', fileOf('a.jar', 'Rar!\x1a\x07'), /RAR archive/],
  [907, 'a gzip archive', { name: 'a.jar', bytes: gzipSync(JAR.bytes) }, /gzip archive/],
  [907, 'a save state', { name: 'a.state', bytes: gzipSync('{"jamjar":"state"}\n') }, /is a Jamjar state file/],
  [907, 'a picture', fileOf('icon.png', CONTENTS['icon.png']), /is not a JAR/],
  [907, 'a locked zip', jarWith(textOf(), CONTENTS, { encrypted: true }), /password/],
  [907, 'an Android app', zip({ 'AndroidManifest.xml': '', 'classes.dex': '', 'a.jar': JAR.bytes }), /Android app/],
  [
    907,
    'a desktop program',
    jarWith('Main-Class: A', { 'A.class': classOf('A', 'java/lang/Object') }),
    /desktop Java program/,
  ],
  [907, 'a library', zip({ 'A.class': classOf('A', 'java/lang/Object') }), /library.*no MIDlet/],
  [907, 'source code', zip({ 'src/Main.java': '' }), /source code/],
  [907, 'a zip of something else', zip({ 'notes.txt': '' }), /no J2ME suite/],
  [907, 'a zip of several suites', zip({ 'a.jar': JAR.bytes, 'b.jar': JAR.bytes }), /holds 2 JARs \(a\.jar, b\.jar\)/],
  [907, 'zips within zips of something else', zip({ 'a.zip': zip({ 'notes.txt': '' }).bytes }), /no J2ME suite/],
  [907, 'two JARs at once', [JAR, JAR], /one JAR/],
  [907, "a JAR without its MIDlet's class", jarWith(textOf(), {}), /lacks the class game\.Marbles/],
  [
    907,
    'a JAR with two classes with the simple name of its MIDlet',
    jarWith(textOf(), { 'a/Marbles.class': classOf('a/Marbles'), 'b/Marbles.class': classOf('b/Marbles') }),
    /lacks the class game\.Marbles/,
  ],
])('%i for %s', (status, _, files, message) => expectRefusal(files, status, message));

test('906 for a character set that there is none of', () =>
  expectRefusal(JAR, 906, /^Elvish is not/, { charset: 'Elvish' }));

test('the JAR alone installs after its descriptor is refused, from a zip too', async () => {
  const files = zip({ 'marbles.jar': JAR.bytes, 'marbles.jad': STRANGER.bytes });
  await expect(installAlone(files)).rejects.toMatchObject({ status: 905, statusText: 'Attribute Mismatch' });
  expect(await installAlone(files, { ignoreDescriptor: true })).toMatchObject({ suite: { name: 'Marbles' } });
});

describe('908', () => {
  test.each([
    ['nokia-7210', {}, /^Marbles needs MIDP-2\.0, and the Nokia 7210 has MIDP-1\.0$/],
    ['nokia-7610', {}, /needs CLDC-1\.1.*has CLDC-1\.0/],
    ['se-k800i', { 'MicroEdition-Profile': 'MIDP-2.0 MIDP-2.1' }, /has MIDP-2\.0/],
    ['nokia-5800', { 'MicroEdition-Profile': 'IMP-NG' }, /needs IMP-NG/],
  ])('on %s for %j', (id, changes, message) => expectRefusal(jarOf(changes), 908, message, on(id)));

  test.each([
    ['nokia-7210', { 'MicroEdition-Profile': null, 'MicroEdition-Configuration': null }],
    ['se-k800i', { 'MicroEdition-Profile': 'midp 1.0', 'MicroEdition-Configuration': 'CLDC-1.1.1' }],
  ])('is not given on %s for %j', async (id, changes) => {
    expect(await installAlone(jarOf(changes), on(id))).toMatchObject({ kind: 'installed', notes: [] });
  });

  test('is only a note on the default handset', async () => {
    const { notes } = await installAlone(jarOf({ 'MicroEdition-Profile': 'MIDP-3.0' }));
    expect(notes).toEqual([expect.stringMatching(/needs MIDP-3\.0.*may not run/)]);
  });
});

describe('901', () => {
  const { archiveBytes, inflatedBytes, entries, attributeBytes } = INSTALL_LIMITS;

  test('for too large an archive', () =>
    expectRefusal({ name: 'a.jar', bytes: zeros(archiveBytes + 1) }, 901, /64 MB/));

  test('for entries that together inflate too far', () => {
    const half = zeros(inflatedBytes / 2);
    return expectRefusal(jarOf({}, { a: half, b: half }), 901, /unpacks to more than 128 MB/);
  });

  test('for an entry that inflates too far, whatever size it declares', () => {
    const jar = fileOf('a.jar', zipOf({ a: zeros(inflatedBytes + 1) }, { declaredSize: 10 }));
    return expectRefusal(jar, 901, /unpacks to more than 128 MB/);
  });

  test('for too many entries', () => {
    const files = Array.from({ length: entries + 1 }, (_, index) => [String(index), '']);
    return expectRefusal(zip(files), 901, /more than 50000 files/);
  });

  test('for too large a manifest', () => expectRefusal(jarWith(zeros(attributeBytes + 1)), 901, /manifest.*8 MB/));

  test('when storage refuses the write', async () => {
    const home = await openHome();
    jest.spyOn(home.storage, 'commit').mockRejectedValue(new Error('The disk is full'));
    await expect(home.install(JAR)).rejects.toMatchObject({
      status: 901,
      message: expect.stringMatching(/disk is full/),
    });
    expect(home.names()).toEqual([]);
  });
});
