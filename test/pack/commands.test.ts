import { mkdirSync, symlinkSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { list } from 'tar';
import manifest from '../../package.json';
import { workspace } from '../cli/workspace.ts';
import { MAIN, pngOf, SUITE } from './suite-folder.ts';

const { jamjar, start, write, read, readJson, exists, path } = workspace();
const namesIn = async (home) => JSON.parse((await jamjar('list', '--json', '--home', home)).stdout).map((s) => s.name);

test('a new suite packs with nothing installed, and its JAD runs', async () => {
  expect((await jamjar('new', 'games/berry_jam')).status).toBe(0);
  const { stdout } = await jamjar('pack', 'games/berry_jam', '-o', 'out/my game.jar');
  expect(stdout).toMatch(/^fruit\.png +\d+ +48x16 +3072$/m);
  expect(await jamjar('run', 'out/my game.jad', '--seconds', '1', '--report', 'r.json')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(readJson('r.json')).toMatchObject({ suite: { name: 'Berry Jam' }, outcome: 'running' });
  expect(readJson('r.json').distinctFrames).toBeGreaterThan(15);
  expect((await jamjar('inspect', 'out/my game.jar')).stdout).toContain('APIs used\n  jamjar/midp');
});

test('a new suite depends on a copy of Jamjar inside its own folder', async () => {
  await jamjar('new', 'game');
  const tarball = `vendor/jamjar-${manifest.version}.tgz`;
  expect(readJson('game/package.json').devDependencies.jamjar).toBe(`file:${tarball}`);
  const files = [];
  list({ file: path(`game/${tarball}`), sync: true, onReadEntry: (entry) => files.push(entry.path) });
  const entryPoints = Object.values(manifest.exports).flatMap((to) => (to.types ? [to.types, to.default ?? []] : to));
  for (const file of [manifest.bin.jamjar, 'dist/site/index.html', 'LICENSE', 'CHANGELOG.md', ...entryPoints.flat()]) {
    expect(files).toContain(`package/${file.replace('./', '')}`);
  }
});

test('pack warns of an image that cannot fit the heap, and not of those that fit one at a time', async () => {
  const square = (side) => pngOf(side, side, () => [0, 0, 0, 255]);
  const files = { 'suite.json': JSON.stringify(SUITE), 'src/main.ts': MAIN };
  const images = { 'res/a.png': square(500), 'res/b.png': square(500), 'res/huge.png': square(650) };
  for (const [path, content] of Object.entries({ ...files, ...images })) write(`game/${path}`, content);
  const { stdout, stderr } = await jamjar('pack', 'game', '--device', 'motorola-v3');
  expect(stdout).toContain('share of the 800 KB heap of motorola-v3 only while');
  expect(stderr).toBe('Warning: huge.png is too large to load on motorola-v3\n');
});

test("pack does not write through a project's links", async () => {
  write('game/suite.json', JSON.stringify(SUITE));
  write('game/src/main.ts', MAIN);
  mkdirSync(path('game/dist'));
  symlinkSync(path('profile'), path('game/dist/hello.jad'));
  expect(await jamjar('pack', 'game')).toMatchObject({ status: 2, stderr: expect.stringContaining('is a link') });
  expect(exists('profile')).toBe(false);
});

test('new writes nothing into a folder that is in use', async () => {
  write('game/suite.json', 'mine');
  expect(await jamjar('new', 'game')).toMatchObject({ status: 2, stderr: expect.stringContaining('not empty') });
  expect([`${read('game/suite.json')}`, exists('game/src')]).toEqual(['mine', false]);
});

test('pack lists every mistake in suite.json, and writes nothing', async () => {
  write('game/suite.json', '{ "name": "A", "version": "1.0", "midlets": [{ "name": "A" }] }');
  expect(await jamjar('pack', 'game')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'jamjar: Cannot pack game\nsuite.json: vendor is missing\nsuite.json: midlets[0].export is missing\n',
  });
  expect(exists('game/dist')).toBe(false);
});

test('dev outlives a mistake, and packs again when it is fixed', async () => {
  await jamjar('new', 'game');
  write('game/src/main.ts', 'export class {');
  const server = start('dev', 'game', '--port', '0', '--no-open');
  const [url] = await server.until('stdout', /http:\S+/);
  await server.until('stderr', /src\/main\.ts:1:14: /);
  expect((await fetch(`${url}live/suite.jar`)).status).toBe(404);
  write('game/src/main.ts', MAIN.replace('class Hello', 'class Game'));
  const [, size] = await server.until('stdout', /Packed Game \((\d+) bytes/);
  expect((await (await fetch(`${url}live/suite.jar`)).arrayBuffer()).byteLength).toBe(Number(size));
});

test("dev prints the errors that its own page reports, and no other site's", async () => {
  write('game/suite.json', JSON.stringify(SUITE));
  write('game/src/main.ts', MAIN);
  const server = start('dev', 'game', '--port', '0', '--no-open');
  const [url] = await server.until('stdout', /http:\S+/);
  const error = {
    kind: 'uncaught',
    at: 5,
    thread: 'loop',
    exception: 'Error',
    message: '\x1b[2J',
    stack: ['run(a.ts:7)'],
  };
  const post = async (body, origin = new URL(url).origin) =>
    (await fetch(`${url}live/uncaught`, { method: 'POST', body, headers: { origin } })).status;
  expect(await post(JSON.stringify({ ...error, thread: 'foreign' }), 'null')).toBe(403);
  expect([await post('{'), await post('{}'), await post(JSON.stringify(error))]).toEqual([400, 400, 204]);
  const { input } = await server.until('stderr', /a\.ts:7\)\n/);
  expect(input).toBe('[5 ms] Uncaught in loop: Error: \\u001b[2J\n    at run(a.ts:7)\n');
});

test('dev reports a mistake once when its own output is written into the folder', async () => {
  write('game/suite.json', JSON.stringify(SUITE));
  write('game/src/main.ts', 'export class {');
  const server = start('dev', 'game', '--port', '0', '--no-open');
  let log = '';
  server.child.stderr.on('data', (text) => {
    log += text;
    write('game/errors.txt', log);
  });
  await server.until('stderr', /main\.ts:1:14/);
  // A loop would go round several times in this time.
  await setTimeout(1000);
  write('game/src/main.ts', MAIN);
  await server.until('stdout', /Packed Hello/);
  expect(log.match(/main\.ts:1:14/g)).toHaveLength(1);
});

test('a new home has the bundled suites; one stays removed until it is installed by name', async () => {
  await jamjar('run', 'MicroTank', '--home', 'home', '--seconds', '1', '--report', 'r.json');
  expect(readJson('r.json')).toMatchObject({ midlet: 'MicroTank', outcome: 'running' });
  await jamjar('remove', 'MicroTank', '--home', 'home');
  expect(await namesIn('home')).not.toContain('MicroTank');
  await jamjar('install', 'microtank', '--home', 'home');
  expect(await namesIn('home')).toContain('MicroTank');
});
