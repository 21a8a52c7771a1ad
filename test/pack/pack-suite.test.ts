import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { decodeImage, Handset, PROFILES, packSuite } from 'jamjar';
import { MAIN, pngOf, SUITE, suiteFolders } from './suite-folder.ts';

const folderWith = suiteFolders();
const entriesOf = async (files) => unzipSync((await packSuite(folderWith(files))).jar);
const flat = (red) => pngOf(2, 3, () => [red, 0, 0, 255]);

test('the JAR and JAD say the same, and the installer reads them back', async () => {
  const description = '一个很长的说明，'.repeat(12);
  const midlets = [{ name: 'Hi, you', export: 'Hello', icon: 'icon.png' }];
  const suite = { ...SUITE, name: 'He\u0301llo there', description, midlets, attributes: { Lives: '3' } };
  const { jar, jad, files } = await packSuite(folderWith({ 'suite.json': suite, 'res/icon.png': flat(9) }));
  expect(jad.split('\r\n')).toEqual([
    'MIDlet-Name: Héllo there',
    'MIDlet-Vendor: Us',
    'MIDlet-Version: 1.0.0',
    `MIDlet-Description: ${description}`,
    'MIDlet-1: Hi, you, /icon.png, Hello',
    'MicroEdition-Configuration: CLDC-1.0',
    'MicroEdition-Profile: MIDP-2.0',
    'Jamjar-Suite-Format: 1',
    'Jamjar-Script: /suite.js',
    'Lives: 3',
    'MIDlet-Jar-URL: h%C3%A9llo-there.jar',
    `MIDlet-Jar-Size: ${jar.length}`,
    '',
  ]);
  const entries = unzipSync(jar);
  expect(Object.keys(entries)).toEqual(['META-INF/MANIFEST.MF', 'suite.js', 'suite.js.map', 'icon.png']);
  const lines = strFromU8(entries['META-INF/MANIFEST.MF']).split('\r\n');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(70);

  const { suite: installed, notes } = await (await Handset.open()).install([files[1]]);
  expect(notes).toEqual([]);
  expect(installed.midlets).toEqual([{ name: 'Hi, you', className: 'Hello', icon: entries['icon.png'] }]);
  expect(installed.attributes.get('MIDlet-Description')).toBe(description);
});

test('the script requires only jamjar/midp, and its map holds relative names and no sources', async () => {
  const entries = await entriesOf({
    'src/main.ts': `${MAIN}import { twice } from './my rules.ts'; console.log(twice(2));`,
    'src/my rules.ts': "import { n } from 'lib'; export const twice = (aLongName: number) => aLongName * n();",
    '../node_modules/lib/index.js': 'export const n = () => Math.PI;',
  });
  const script = strFromU8(entries['suite.js']);
  expect(script.match(/require\(.*?\)/g)).toEqual(['require("jamjar/midp")']);
  expect(script).not.toContain('aLongName');
  const map = JSON.parse(strFromU8(entries['suite.js.map']));
  expect(map.sources.sort()).toEqual(['node_modules/lib/index.js', 'src/main.ts', 'src/my rules.ts', 'suite.json']);
  expect(map.sourcesContent).toBeUndefined();
});

test('only the readers that a suite imports are bundled, under the name of their package', async () => {
  const entries = await entriesOf({ 'src/main.ts': `${MAIN}import { readMap } from 'jamjar/readers'; readMap('/a');` });
  const { sources } = JSON.parse(strFromU8(entries['suite.js.map']));
  expect(sources).toContain('jamjar/readers/read-map.ts');
  expect(sources.filter((path) => /\.\.|animation/.test(path))).toEqual([]);
});

test('the bytes depend on neither the place, the date, the line ends nor the litter', async () => {
  const main = `${MAIN}import * as midp from 'jamjar/midp'; import './effect.ts'; console.log(midp);`;
  const files = { 'src/main.ts': main, 'src/effect.ts': 'console.log(1)', 'res/a.txt': 'a', 'res/b/c.png': flat(1) };
  const here = await packSuite(folderWith(files));
  const clock = jest.useFakeTimers({ now: new Date(2031, 1, 1), advanceTimers: true, doNotFake: ['setImmediate'] });
  const elsewhere = folderWith(
    {
      ...Object.fromEntries(Object.entries(files).reverse()),
      'src/main.ts': main.replaceAll('\n', '\r\n'),
      'suite.json': `\ufeff${JSON.stringify(SUITE, null, '\t').replaceAll('\n', '\r\n')}`,
      'res/.DS_Store': 'x',
      'res/b/Thumbs.db': 'x',
      '../package.json': { type: 'module', sideEffects: false },
      '../tsconfig.json': { compilerOptions: { alwaysStrict: false, verbatimModuleSyntax: true } },
    },
    'far/away 100%',
  );
  const there = await packSuite(elsewhere).finally(() => clock.useRealTimers());
  expect(there.jar).toEqual(here.jar);
});

describe('images', () => {
  const colorsOf = (png) => [...decodeImage(png).pixels];

  test.each([1, 2, 3, 5, 17, 256, 257, 900])('a PNG of %d colours shrinks and keeps each pixel', async (count) => {
    for (const alphaOf of [() => 255, (n) => (n * 85) & 255]) {
      const png = pngOf(31, 33, (x, y) => {
        const n = (y * 31 + x) % count;
        return [n & 255, n >> 8, 7, alphaOf(n)];
      });
      const packed = (await entriesOf({ 'res/a.png': png }))['a.png'];
      expect(packed.length).toBeLessThan(png.length);
      expect(colorsOf(packed)).toEqual(colorsOf(png));
    }
  });

  test('a 16-bit PNG keeps its depth, and loses its notes', async () => {
    const data = Uint16Array.of(0x1234, 0x1235);
    const png = encode({ width: 2, height: 1, depth: 16, channels: 1, data, text: { Author: 'Me' } });
    expect(decode((await entriesOf({ 'res/a.png': png }))['a.png'])).toMatchObject({ data, text: {} });
  });

  test('a folder of frames becomes one row, in the order of their numbers', async () => {
    const frames = Object.fromEntries([10, 2, 1].map((n) => [`res/art/walk.frames/step${n}.png`, flat(n)]));
    const entries = await entriesOf(frames);
    expect(Object.keys(entries).slice(3)).toEqual(['art/walk.png']);
    const reds = colorsOf(entries['art/walk.png']).map((color) => (color >> 16) & 255);
    expect(reds).toEqual(Array(3).fill([1, 1, 2, 2, 10, 10]).flat());
  });

  test.each([
    ['generic-240x320', 1024],
    ['motorola-v3', 544],
  ])('on %s a 16x16 sprite costs %d bytes of heap', async (device, heapBytes) => {
    const dir = folderWith({ 'res/a.png': pngOf(16, 16, (x) => [0, 0, 0, x ? 255 : 0]) });
    const { parts } = await packSuite(dir, { profile: PROFILES.find(({ id }) => id === device) });
    expect(parts.at(-1).image).toEqual({ width: 16, height: 16, heapBytes });
  });
});

describe('mistakes', () => {
  const json = (changes) => ({ 'suite.json': { ...SUITE, ...changes } });
  const importing = (path) => ({ 'src/main.ts': `import '${path}';\n${MAIN}` });

  test.each([
    [{ 'suite.json': null }, 'suite.json: it cannot be read: no such file or directory'],
    [
      { 'suite.json': null, 'src/main.ts': null, 'Game.txt': '' },
      'There is no suite.json, and no Java source in src. "jamjar new DIR" starts a suite',
    ],
    [
      { 'suite.json': '{\n  "name": "A",\n}' },
      'suite.json:2:14: it is not valid JSON: JSON does not support trailing commas',
    ],
    [
      { 'suite.json': '\ufeff{\r\n"name": "A"\r\n"vendor": "B" }' },
      'suite.json:3:1: it is not valid JSON: Expected ","',
    ],
    [
      { 'suite.json': '{\n\n "name": "翡翠", "vendor": Us }' },
      'suite.json:3:26: it is not valid JSON: Unexpected "Us"',
    ],
    [{ 'suite.json': '{\n// mine\n}' }, 'suite.json:2:1: it is not valid JSON: JSON does not support comments'],
    [{ 'suite.json': '' }, 'suite.json:1:1: it is not valid JSON: Unexpected end of file'],
    [{ 'res/hero.json': '{ "frames": [{\n"spriteSourceSize": {},\n,' }, 'res/hero.json:3:1: it is not valid JSON'],
    [{ 'res/cave.tmj': '{\n"width": 3,\n"height": }' }, 'res/cave.tmj:3:11: it is not valid JSON'],
    [{ 'suite.json': Buffer.from('\ufeff{}', 'utf16le') }, 'suite.json: it is not UTF-8 text'],
    [json({ vendor: undefined }), 'suite.json: vendor is missing'],
    [json({ vendr: 'Us' }), 'suite.json: vendr is not a known field'],
    [json({ version: 1 }), 'suite.json: version: Give text in double quotes'],
    [json({ version: 'one' }), 'suite.json: version: Give two or three numbers'],
    [json({ name: 'A\nMIDlet-2: B' }), 'suite.json: name: Give one line'],
    [json({ midlets: [] }), 'suite.json: midlets: List at least one MIDlet'],
    [json({ midlets: [{ name: 'A' }] }), 'suite.json: midlets[0].export is missing'],
    [json({ midlets: [{ name: 'A', export: 'a-b' }] }), 'suite.json: midlets[0].export: Give the name'],
    [json({ attributes: { 'Jamjar-Script': 'x' } }), 'suite.json: attributes.Jamjar-Script: The packer writes'],
    [
      json({ midlets: [...SUITE.midlets, ...SUITE.midlets, { name: 'B', export: 'Bye' }] }),
      'suite.json: midlets[2].export: src/main.ts exports no class named Bye',
    ],
    [
      json({ midlets: [{ ...SUITE.midlets[0], icon: '/i.png' }] }),
      'suite.json: midlets[0].icon: there is no image at res/i.png',
    ],
    [{ 'src/main.ts': null }, 'src/main.ts: it is missing'],
    [{ 'src/main.ts': '\nlet = = 1' }, 'src/main.ts:2:7: Unexpected "="'],
    [importing('node:fs'), 'src/main.ts:1:8: node:fs is a module of Node'],
    [
      { 'src/main.ts': `import { Sprit } from 'jamjar/midp'; new Sprit();\n${MAIN}` },
      'src/main.ts:1:10: jamjar/midp exports no Sprit',
    ],
    [importing('path'), 'src/main.ts:1:8: path is a module of Node'],
    [importing('jamjar'), 'src/main.ts:1:8: A suite can import jamjar/midp and jamjar/readers, not jamjar'],
    [importing('./lost.ts'), 'src/main.ts:1:8: There is no module named ./lost.ts'],
    [{ 'res/a.png': 'text' }, 'res/a.png: The file is not a PNG'],
    [{ 'res/Suite.js': '' }, 'res/Suite.js: it would be packed as /Suite.js, which the packer also makes'],
    [{ 'res/a.png': flat(1), 'res/a.frames/1.png': flat(1) }, 'which res/a.frames also makes'],
    [{ 'res/a.frames/.keep': '' }, 'res/a.frames: it holds no frames'],
    [
      { 'res/a.frames/1.png': flat(1), 'res/a.frames/2.png': pngOf(1, 1, () => [0, 0, 0, 0]) },
      'res/a.frames/2.png: it is 1x1, but the first frame is 2x3',
    ],
  ])('%#: are named', async (files, message) => {
    await expect(packSuite(folderWith(files))).rejects.toMatchObject({
      name: 'PackError',
      problems: [expect.stringContaining(message)],
    });
  });

  test('a misspelt member of the whole library is a warning', async () => {
    const main = `import * as midp from 'jamjar/midp'; console.log(midp.Sprit);\n${MAIN}`;
    const { warnings } = await packSuite(folderWith({ 'src/main.ts': main }));
    expect(warnings).toEqual([expect.stringMatching(/"Sprit" .* no matching export in jamjar\/midp$/)]);
  });

  test('a link in res/ is not followed', async () => {
    const dir = folderWith({ 'res/a.txt': '', '../private.txt': 'secret' });
    symlinkSync(join(dir, '../private.txt'), join(dir, 'res/b.txt'));
    await expect(packSuite(dir)).rejects.toThrow('res/b.txt: links are not packed');
  });
});
