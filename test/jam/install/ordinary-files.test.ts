import { encode } from '../../../runtime/kernel/charsets.ts';
import { Archive } from '../../../runtime/system/archive.ts';
import {
  ATTRIBUTES,
  bytesOf,
  CONTENTS,
  classOf,
  fileOf,
  ICON,
  jadOf,
  jarOf,
  jarWith,
  pngOf,
  textOf,
  zipOf,
} from '../../support/suite-files.ts';
import { installAlone, openHome } from './home.ts';

const MANIFEST = textOf();
const JAR = jarOf();
const JAD = jadOf(JAR);
const MARBLES = {
  id: '4079f20a74e18fc1',
  name: 'Marbles',
  vendor: 'Jamjar',
  version: '1.2',
  icon: ICON,
  midlets: [{ name: 'Marbles', className: 'game.Marbles', icon: ICON }],
};

const archive = (entries, name = 'marbles.jar') => fileOf(name, zipOf(entries));
const withJad = (jar, changes) => [jar, jadOf(jar, changes)];
const wrapAt = (width) => MANIFEST.replace(new RegExp(`(.{${width}})(?=.)`, 'g'), '$1\r\n ');
const renamed = (rename) =>
  Object.entries({ 'META-INF/MANIFEST.MF': MANIFEST, ...CONTENTS }).map(([path, data]) => [rename(path), data]);

test.each([
  ['a clean JAR', JAR],
  ['a clean JAR with its JAD', [JAD, JAR]],
  ['a manifest with a byte-order mark', jarWith(`\ufeff${MANIFEST}`)],
  ['a manifest with wrapped lines', jarWith(wrapAt(14))],
  ['a manifest with blank lines', jarWith(`\r\n${MANIFEST.replaceAll('\n', '\n\r\n')}`)],
  ['a manifest with LF', jarWith(wrapAt(14).replaceAll('\r', ''))],
  ['a manifest with CR', jarWith(wrapAt(14).replaceAll('\n', ''))],
  ['a manifest with CR CR LF', jarWith(wrapAt(14).replaceAll('\r', '\r\r'))],
  ['a manifest with no last line break', jarWith(MANIFEST.trim())],
  ['a manifest with long lines and empty values', jarOf({ Long: 'x'.repeat(500), 'MIDlet-Icon': '', 'MIDlet-2': '' })],
  ['a manifest with odd spaces', jarWith(MANIFEST.replace(/^(.*): (.*)/gm, '$1 :\t$2 '))],
  ['a manifest with indented lines', jarWith(MANIFEST.replace(/^M/gm, '  M'))],
  ['a manifest with names in the wrong case', jarWith(MANIFEST.replaceAll('MIDlet', 'Midlet'))],
  ['a lower-case meta-inf, last', archive({ ...CONTENTS, 'meta-inf/manifest.mf': MANIFEST })],
  ['a manifest in a folder', archive({ ...CONTENTS, 'res/META-INF/MANIFEST.MF': MANIFEST })],
  ['MIDlet-1 only in the JAD', withJad(jarOf({ 'MIDlet-1': null }))],
  ['the name and profile only in the JAD', withJad(jarOf({ 'MIDlet-Name': null, 'MicroEdition-Profile': null }))],
  ['no manifest beside a JAD', withJad(archive(CONTENTS))],
  ['a JAD with a dead URL', withJad(JAR, { 'MIDlet-Jar-URL': 'http://example.invalid/get?id=7' })],
  ['a JAD with no size, URL or vendor', [JAR, fileOf('marbles.jad', 'MIDlet-Name: Marbles')]],
  ['a JAD with an empty MIDlet-1', withJad(JAR, { 'MIDlet-1': '' })],
  ['a JAD that spells things otherwise', withJad(JAR, { 'MIDlet-Name': 'MARBLES', 'MIDlet-Version': '1.02.0' })],
  ['a JAD with a byte-order mark and comments', [JAR, fileOf('marbles.jad', `\ufeff${MANIFEST}# see: x\r\n\x1a`)]],
  ['a JAD saved as .txt', [JAR, { ...JAD, name: 'marbles.jad.txt' }]],
  ['an icon with no leading slash', jarOf({ 'MIDlet-1': 'Marbles,icon.png,game.Marbles' })],
  ['an icon in the wrong case', jarOf({ 'MIDlet-1': 'Marbles,/ICON.PNG,game.Marbles' })],
  ['an icon in the wrong folder', jarOf({ 'MIDlet-1': 'Marbles,/res/icon.png,game.Marbles' })],
  ['an icon only in MIDlet-Icon', jarOf({ 'MIDlet-1': 'Marbles,,game.Marbles', 'MIDlet-Icon': '/icon.png' })],
  ['a class given as a path', jarOf({ 'MIDlet-1': 'Marbles,/icon.png,game/Marbles.class,' })],
  ['junk before the header', fileOf('marbles.jar', Buffer.concat([bytesOf('HTTP/1.1 200 OK\r\n\r\n'), JAR.bytes]))],
  ['junk after the end', fileOf('marbles.jar', Buffer.concat([JAR.bytes, new Uint8Array(700)]))],
  ['data descriptors', jarWith(MANIFEST, CONTENTS, { streamed: true })],
  ['.CLASS', archive(renamed((path) => path.replace('.class', '.CLASS')))],
  ['classes disguised as folders', archive(renamed((path) => path.replace('.class', '.class/')))],
  ['backslashes', archive(renamed((path) => path.replace('/', '\\')))],
  ['an invalid class', jarOf({}, { 'a.class': 'not a class' })],
  ['a JAR among the resources', jarOf({}, { 'more.jar': JAR.bytes })],
  [
    'upper-case extensions',
    [
      { ...JAR, name: 'MARBLES.JAR' },
      { ...JAD, name: 'MARBLES.JAD' },
    ],
  ],
  ['a JAR renamed to .zip', { ...JAR, name: 'marbles.zip' }],
  [
    'a JAR zipped again inside its folder',
    archive(
      renamed((path) => `marbles/${path}`),
      'marbles.zip',
    ),
  ],
  [
    'a zip of the JAR and JAD',
    archive({ 'a/marbles.jad': JAD.bytes, 'a/marbles.jar': JAR.bytes, 'read.me': '' }, 'm.zip'),
  ],
  ['a zip within a zip', archive({ 'in.zip': zipOf({ marbles_jar: JAR.bytes }) }, 'm.zip')],
  [
    'a zip with a zip of the source code',
    archive({ 'src.zip': zipOf({ 'lib.jar': '' }), 'm.jar': JAR.bytes }, 'm.zip'),
  ],
  ['a zip from macOS', archive({ 'marbles.JAR': JAR.bytes, '__MACOSX/._marbles.JAR': 'fork' }, 'm.zip')],
])('%s installs as the clean suite does', async (_, files) => {
  const home = await openHome();
  const result = await home.install(files);
  expect(result).toMatchObject({ kind: 'installed', suite: MARBLES, notes: [] });
  const stored = new Archive(await home.library.readFiles(MARBLES.id));
  expect(stored.readClass('game/Marbles')).toEqual(CONTENTS['game/Marbles.class']);
  expect(stored.readResource('icon.png')).toEqual(ICON);
});

describe('attributes', () => {
  const attributesOf = async (files) => Object.fromEntries((await installAlone(files)).suite.attributes);

  test("are the manifest's with the descriptor's over them", async () => {
    const files = withJad(jarOf({ Level: '1', Sound: 'on' }), { Level: '2', Server: 'socket://a:1', Empty: '' });
    expect(await attributesOf(files)).toMatchObject({ Level: '2', Sound: 'on', Server: 'socket://a:1', Empty: '' });
  });

  test('come from the JAD in a zip', async () => {
    const zip = archive({ 'x.jad': jadOf(JAR, { Level: '2' }).bytes, 'marbles.jar': JAR.bytes }, 'm.zip');
    expect(await attributesOf(zip)).toMatchObject({ Level: '2' });
  });

  test("leave out a signed manifest's digests", async () => {
    const manifest = `Manifest-Version: 1.0\r\n${MANIFEST}\r\nName: icon.png\r\nSHA1-Digest: AAAA\r\n\r\n`;
    const jar = jarWith(manifest, { ...CONTENTS, 'META-INF/KEY.RSA': 'signature' });
    expect(await attributesOf(jar)).toEqual({ 'Manifest-Version': '1.0', ...ATTRIBUTES });
  });

  test('may be wrapped in the middle of a character', async () => {
    const manifest = Buffer.concat([
      bytesOf(`${MANIFEST}Title: `),
      bytesOf('e7 0d0a20 8ea9'.replaceAll(' ', ''), 'hex'),
    ]);
    expect(await installAlone(jarWith(manifest))).toMatchObject({ notes: [] });
    expect(await attributesOf(jarWith(manifest))).toMatchObject({ Title: '玩' });
  });

  test('may go on after a full line with what looks like an attribute', async () => {
    const start = 'x'.repeat(63);
    const attributes = await attributesOf(jarWith(`${MANIFEST}About: ${start}\r\n  Keys: 2 and 8\r\n Level: 3\r\n`));
    expect(attributes).toMatchObject({ About: `${start} Keys: 2 and 8`, Level: '3' });
  });

  test('lose their control characters', async () => {
    expect((await installAlone(jarOf({ 'MIDlet-Name': 'Mar\x1b[2J\x9bbles' }))).suite.name).toBe('Mar[2Jbles');
  });
});

test.each([
  [{ 'MIDlet-Jar-Size': 5 }, /size 5, but marbles\.jar has \d+ bytes/],
  [{ 'MIDlet-Jar-Size': 500_000 }, /size 500000/],
  [{ 'MIDlet-Version': '2.0' }, /version 2\.0.*1\.2/],
  [{ 'MIDlet-Vendor': 'Portal' }, /"Portal".*"Jamjar"/],
])('a JAD that disagrees with a valid JAR on %j installs with a note', async (changes, note) => {
  expect(await installAlone(withJad(JAR, changes))).toMatchObject({
    suite: MARBLES,
    notes: [expect.stringMatching(note)],
  });
});

describe('text that is not UTF-8', () => {
  const inCharset = (charset, changes) => fileOf('marbles.jad', encode(textOf(changes), charset));
  const complaint = [expect.stringMatching(/^marbles\.jad is not UTF-8.*charset setting/)];

  test.each([
    ['GBK', '弹珠游戏'],
    ['windows-1251', 'Шарики'],
  ])('in %s installs with a note, and the setting fixes the name and keeps the id', async (charset, name) => {
    const home = await openHome();
    const files = [jarOf({ 'MIDlet-Name': null }), inCharset(charset, { 'MIDlet-Name': name })];
    const first = await home.install(files);
    expect(first).toMatchObject({ kind: 'installed', notes: complaint });
    const second = await home.install(files, { charset });
    expect(second).toMatchObject({ kind: 'updated', suite: { id: first.suite.id, name }, notes: [] });
    expect(await home.install(files)).toMatchObject({ kind: 'unchanged', suite: { name } });
  });

  test("gives way to the manifest's", async () => {
    const changes = { 'MIDlet-Name': '弹珠', 'MIDlet-1': '弹珠,,game.Marbles' };
    const { suite } = await installAlone([jarOf(changes), inCharset('GBK', changes)]);
    expect(suite).toMatchObject({ name: '弹珠', midlets: [{ name: '弹珠' }] });
  });

  test("in Notepad's UTF-16 installs", async () => {
    const jad = fileOf('marbles.jad', bytesOf(`\ufeff${MANIFEST}`, 'utf16le'));
    expect(await installAlone([archive(CONTENTS), jad])).toMatchObject({ suite: MARBLES, notes: complaint });
  });

  test('in the names of entries keeps them apart', async () => {
    const home = await openHome();
    await home.install(archive([...renamed((path) => path), [[0xb0, 0xa1], 'a'], [[0xb0, 0xa2], 'b'], ['é', 'c']]));
    const files = await home.library.readFiles(MARBLES.id);
    expect(['°¡', '°¢', 'é'].map((name) => files.get(name))).toEqual([...'abc'].map((text) => bytesOf(text)));
  });
});

describe('MIDlets', () => {
  const midletsOf = async (files) => (await installAlone(files)).suite.midlets;

  test('are listed up to the first gap, whatever their fields hold', async () => {
    const blue = pngOf(4, 4, [0, 0, 255, 255]);
    const changes = {
      'MIDlet-2': 'Ready, Steady, Go, /blue.png, game.Marbles',
      'MIDlet-3': 'No icon, game.Marbles',
      'MIDlet-4': ', /empty.png, game.Marbles',
      'MIDlet-6': 'Lost,, game.Marbles',
    };
    const midlets = await midletsOf(jarOf(changes, { 'blue.png': blue, 'empty.png': '' }));
    expect(midlets.map(({ name, icon }) => [name, icon])).toEqual([
      ['Marbles', ICON],
      ['Ready, Steady, Go', blue],
      ['No icon', null],
      ['Marbles', null],
    ]);
  });

  test('keep their numbers when one lacks its class', async () => {
    const { suite, notes } = await installAlone(jarOf({ 'MIDlet-2': 'Demo,,Demo', 'MIDlet-3': 'Again,,game.Marbles' }));
    expect(suite.midlets.map(({ name }) => name)).toEqual(['Marbles', 'Demo', 'Again']);
    expect(notes).toEqual([expect.stringMatching(/lacks the class Demo/)]);
  });

  test.each([
    ['the manifest', jarOf({ 'MIDlet-1': 'Marbles,,Marbles' })],
    ['the JAD alone', withJad(jarWith('Manifest-Version: 1.0'), { 'MIDlet-1': 'Marbles,,old.marbles' })],
  ])('are found in their new package when %s has the old', async (_, files) => {
    const { suite, notes } = await installAlone(files);
    expect(suite.midlets).toMatchObject([{ name: 'Marbles', className: 'game.Marbles' }]);
    expect(notes).toEqual([expect.stringMatching(/so game\.Marbles is used instead/)]);
  });

  test('are found among the classes when the JAD that listed them is lost', async () => {
    const { suite, notes } = await installAlone(
      jarWith('Manifest-Version: 1.0', {
        'Base.class': classOf('Base', undefined, 0x421),
        'game/Main.class': classOf('game/Main', 'Base'),
        'Board.class': classOf('Board', 'java/lang/Object'),
        'Loop.class': classOf('Loop', 'Loop'),
        'Bad.class': 'not a class',
      }),
    );
    expect(suite).toMatchObject({ name: 'marbles', vendor: 'Unknown', version: '0.0.0', icon: null });
    expect(suite.midlets).toEqual([{ name: 'Main', className: 'game.Main', icon: null }]);
    expect(notes[0]).toMatch(/does not list its MIDlets/);
  });
});
