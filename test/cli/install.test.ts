import { readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { attributeText, jarOf, suiteAttributes, testOnTerminal, workspaceWithHome } from './workspace.ts';

const { jamjar, onTerminal, write, path } = workspaceWithHome();
/** The suites beside the bundled ones. */
const listed = async (...args) =>
  JSON.parse((await jamjar('list', '--json', ...args)).stdout).filter(({ vendor }) => vendor !== 'Jamjar');
const versions = async () => (await listed()).map(({ version }) => version);
const jad = (attributes) => attributeText(suiteAttributes({ Greeting: 'from the JAD', ...attributes }));

test('list groups builds under their title, searches them, and gives names that other commands take', async () => {
  write('a_176x208.jar', jarOf('hello', { Build: 'a' }));
  write('b_240x320.jar', jarOf('hello', { Build: 'b' }));
  await jamjar('install', 'a_176x208.jar', 'b_240x320.jar');
  expect((await jamjar('list', 'hello')).stdout).toMatch(
    /^Name.*\nHello: 2 builds\n {2}Hello .* Nokia 7610 +176x208 +a_176x208.jar .*\n {2}Hello \(2\) .* b_240x320.jar .*\n$/,
  );
  expect((await jamjar('list', 'hello', 'siemens')).stdout).toBe('No suite matches "hello siemens"\n');
  await jamjar('remove', 'hello (2)');
  expect(await listed('hello')).toMatchObject([{ title: 'Hello', fileName: 'a_176x208.jar', handset: { width: 176 } }]);
});

test('install, list, run by name and remove', async () => {
  write('a.jar', jarOf('hello', { 'MIDlet-2': 'Again, , Main' }));
  const stdout = expect.stringMatching(/^Installed Hello 1\.0 by Us\n {2}It runs on the handset's own profile, .*\n$/);
  expect(await jamjar('install', 'a.jar')).toEqual({ status: 0, stdout, stderr: '' });
  expect(await listed()).toMatchObject([{ name: 'Hello', vendor: 'Us', version: '1.0', midlets: ['Hi', 'Again'] }]);
  expect((await jamjar('list')).stdout).toMatch(/^Name +Version.*\nHello +1\.0 +Us .* Hi, Again\n/);
  expect(await listed('--home', 'other')).toEqual([]);
  expect((await jamjar('run', 'hello')).stdout).toBe('Hello\ndestroyApp true\n');
  expect((await jamjar('install', 'a.jar')).stdout).toMatch(/^Already installed/);
  expect((await jamjar('remove', 'Hello')).status).toBe(0);
  expect(await listed()).toEqual([]);
  expect((await jamjar('remove', 'Hello')).status).toBe(2);
});

describe('a JAD is read with its JAR', () => {
  test.each([
    ['beside it', { 'g.jar': 0, 'g.jad': 'dead.jar' }, ['g.jar']],
    ['beside it, in another case', { 'GAME.JAR': 0, 'game.jad': 'x.jar' }, ['GAME.JAR']],
    ['when the JAD is named', { 'g.jar': 0, 'g.jad': 'dead.jar' }, ['g.jad']],
    ['that it names', { 'd/my game.jar': 0, 'd/g.jad': 'http://example.invalid/My%20Game.jar' }, ['d/g.jad']],
    ['once, when both are named', { 'g.jar': 0, 'h.jad': 'g.jar' }, ['g.jar', 'h.jad', './g.jar']],
    ['from another folder', { 'a/g.jar': 0, 'b/h.jad': 'g.jar' }, ['a/g.jar', 'b/h.jad']],
  ])('%s', async (_, files, args) => {
    for (const [name, url] of Object.entries(files)) write(name, url ? jad({ 'MIDlet-Jar-URL': url }) : jarOf('hello'));
    expect(await jamjar('install', ...args)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Installed Hello 1\.0 by Us\n/),
    });
    expect((await jamjar('run', 'Hello')).stdout).toBe('from the JAD\ndestroyApp true\n');
  });

  test('from a zip', async () => {
    write('g.zip', zipSync({ 'g.jar': jarOf('hello'), 'g.jad': Buffer.from(jad()) }));
    expect((await jamjar('run', 'g.zip')).stdout).toBe('from the JAD\n');
  });

  test('but never from outside its folder', async () => {
    write('g.jar', jarOf('hello'));
    write('d/h.jad', jad({ 'MIDlet-Jar-URL': '../g.jar' }));
    expect(await jamjar('install', 'd/h.jad')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/needs g\.jar/),
    });
  });

  test("unless it is another suite's, which --ignore-jad gets past", async () => {
    write('g.jar', jarOf('hello'));
    write('g.jad', jad({ 'MIDlet-Name': 'Other', 'MIDlet-Vendor': 'Them', 'MIDlet-1': 'Other, , other.Other' }));
    expect(await jamjar('run', 'g.jar')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/905.*--ignore-jad/),
    });
    expect(await jamjar('run', 'g.jar', '--ignore-jad')).toMatchObject({ status: 0, stdout: 'Hello\n' });
  });
});

test('files that fail do not stop the others', async () => {
  write('bad.jar', 'not an archive');
  write('huge.jar', '');
  truncateSync(path('huge.jar'), 65 * 2 ** 20);
  write('good.jar', jarOf('hello'));
  const { status, stderr } = await jamjar('install', 'bad.jar', 'absent.jad', 'huge.jar', 'good.jar');
  expect(status).toBe(2);
  expect(stderr).toMatch(/bad\.jar.*\n.*absent\.jad.*\n.*huge\.jar.*64 MB.*\n$/);
  expect(await versions()).toEqual(['1.0']);
});

test("a suite's name cannot command the terminal", async () => {
  const vendor = 'a\x1b[2J\x9b\u202eb';
  write('a.jar', jarOf('hello', { 'MIDlet-Vendor': vendor }));
  for (const args of [['install', 'a.jar'], ['list'], ['list', '--json'], ['remove', 'Hello']]) {
    const { stdout } = await jamjar(...args);
    expect(stdout).toMatch(/^[ -~\n]+$/);
    expect(stdout).toContain('[2J');
  }
});

describe('a clash', () => {
  beforeEach(async () => {
    write('1.jar', jarOf('launch-counter'));
    write('2.jar', jarOf('launch-counter', { 'MIDlet-Version': '2.0' }));
    await jamjar('run', '1.jar', '--home', 'h');
  });
  const inHome = (...args) => jamjar(...args, '--home', 'h');
  const installed = async () => (await listed('--home', 'h')).map(({ version }) => version);

  test.each(['install', 'run'])('stops %s when there is nobody to ask', async (command) => {
    expect(await inHome(command, '2.jar')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/is newer.*--update/),
    });
    expect(await installed()).toEqual(['1.0']);
  });

  test('--update keeps the saves', async () => {
    expect((await inHome('run', '2.jar', '--update')).stdout).toBe('count 2\n');
    expect(await installed()).toEqual(['2.0']);
  });

  test('--keep-both keeps the saves apart', async () => {
    await inHome('install', '2.jar', '--keep-both');
    const [first, second] = await listed('--home', 'h');
    expect((await inHome('run', second.name)).stdout).toBe('count 1\n');
    expect((await inHome('run', first.id)).stdout).toBe('count 2\n');
  });

  testOnTerminal.each([
    ['u\n', 0, ['2.0']],
    ['K\n', 0, ['1.0', '2.0']],
    ['\n', 2, ['1.0']],
    ['\x04', 2, ['1.0']],
  ])('is settled on a terminal by %j', async (typed, status, expected) => {
    const result = await onTerminal(typed, 'install', '2.jar', '--home', 'h');
    expect(result).toMatchObject({ status, stdout: expect.stringContaining('keep both (k)') });
    expect(await installed()).toEqual(expected);
  });
});

test('a name that two vendors use needs an id', async () => {
  write('a.jar', jarOf('hello'));
  write('b.jar', jarOf('hello', { 'MIDlet-Vendor': 'Them' }));
  await jamjar('install', 'a.jar', 'b.jar');
  const [first, second] = await listed();
  expect(await jamjar('remove', 'Hello')).toMatchObject({ status: 2, stderr: expect.stringContaining(first.id) });
  await jamjar('remove', first.id);
  expect(await listed()).toEqual([second]);
});

testOnTerminal.each([
  ['\n', [], 2, ['1.0']],
  ['y\n', [], 0, []],
  ['', ['--yes'], 0, []],
])('remove on a terminal, given %j and %j', async (typed, flags, status, expected) => {
  write('a.jar', jarOf('hello'));
  await jamjar('install', 'a.jar');
  expect((await onTerminal(typed, 'remove', 'Hello', ...flags)).status).toBe(status);
  expect(await versions()).toEqual(expected);
});

test('a folder is installed without questions, whatever its names are written in', async () => {
  write('d/1.jar', jarOf('hello'));
  write('d/all.zip', zipSync({ 'same.jar': readFileSync(path('d/1.jar')), 'read.me': new Uint8Array() }));
  const isAllowed = process.platform === 'linux';
  const name = Buffer.concat([
    Buffer.from(path('d/z')),
    Buffer.from(isAllowed ? [0xd3, 0xce] : []),
    Buffer.from('_jar'),
  ]);
  writeFileSync(name, jarOf('hello', { 'MIDlet-Version': '2.0' }));
  const { status, stdout } = await jamjar('install', 'd');
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/\n2 installed, 1 already installed\nSkipped 1 other file\n$/),
  ]);
  expect(await versions()).toEqual(['1.0', '2.0']);
  // This is how Node gives the name when a shell passes it.
  expect((await jamjar('run', name.toString())).stdout).toBe('Hello\n');
});

test('--update in a batch replaces what was installed before, and no build that the batch brought', async () => {
  write('old.jar', jarOf('hello', { 'MIDlet-Version': '0.9' }));
  for (const build of 'abc') write(`d/${build}.jar`, jarOf('hello', { Build: build }));
  await jamjar('install', 'old.jar');
  expect((await jamjar('install', 'd', '--update')).stdout).toMatch(/\n2 installed, 1 updated\n$/);
  expect((await listed()).map(({ fileName }) => fileName)).toEqual(['a.jar', 'b.jar', 'c.jar']);
});

(process.platform === 'win32' ? test.skip : test)('links that lead in a circle are passed over', async () => {
  write('d/a.jar', jarOf('hello'));
  symlinkSync('.', path('d/here'));
  symlinkSync('self', path('d/self'));
  expect(await jamjar('install', 'd')).toMatchObject({ status: 0, stderr: '' });
  expect(await versions()).toEqual(['1.0']);
});
