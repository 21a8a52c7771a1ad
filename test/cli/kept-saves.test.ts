import { truncateSync } from 'node:fs';
import { classOf, zipOf } from '../support/suite-files.ts';
import { attributeText, jarOf, suiteAttributes, workspaceWithHome } from './workspace.ts';

const { jamjar, path, read, write } = workspaceWithHome();
const count = async () => (await jamjar('run', 'counter.jar', '--home', 'h')).stdout;
const atHome = (...args) => jamjar(...args, '--home', 'h');

beforeEach(() => write('counter.jar', jarOf('launch-counter')));

test('remove keeps the saves, under the real date, for an export and for a reinstall', async () => {
  const started = Date.now();
  await count();
  await atHome('saves', 'export', 'Hello', 'before.saves');
  expect((await atHome('remove', 'Hello')).stdout).toContain('Its saves are kept');
  const [, date] = /^Hello +Us +\w+ +removed +1 +(\S+)/m.exec((await atHome('saves', 'kept')).stdout);
  expect(Date.parse(date)).toBeGreaterThanOrEqual(started);
  await atHome('saves', 'export', 'Hello', 'after.saves');
  expect(read('after.saves')).toEqual(read('before.saves'));
  expect((await atHome('install', 'counter.jar')).stderr).toContain('has kept saves');
  await atHome('saves', 'kept', 'Hello', '1');
  expect(await count()).toBe('count 2\n');
});

test.each([['remove Hello --purge'], ['remove Hello, remove Hello --purge'], ['remove Hello, saves discard Hello 1']])(
  '%s deletes the saves',
  async (calls) => {
    await count();
    for (const call of calls.split(', ')) expect((await atHome(...call.split(' '))).status).toBe(0);
    expect((await atHome('saves', 'kept')).stdout).toBe('No suite has kept saves\n');
  },
);

test('a different suite of the same name is distinguished from another version, and an update to it keeps a copy of the saves', async () => {
  await count();
  const manifest = attributeText(suiteAttributes({ 'MIDlet-1': 'Hi, , Other' }));
  write('same-name.jar', zipOf({ 'META-INF/MANIFEST.MF': manifest, 'Other.class': classOf('Other') }));
  expect((await atHome('install', 'same-name.jar')).stderr).toMatch(/starts different MIDlets.*Give --keep-both/);
  await atHome('install', 'same-name.jar', '--update');
  expect((await atHome('saves', 'kept', 'Hello')).stdout).toMatch(/^1 .*Before an update/m);
});

test('a file over the limit is refused unread', async () => {
  await count();
  write('huge.saves', '');
  truncateSync(path('huge.saves'), 3 * 2 ** 30);
  const refusal = { status: 2, stderr: expect.stringContaining('over the limit of 512 MB') };
  expect(await atHome('saves', 'import', 'Hello', 'huge.saves')).toMatchObject(refusal);
});
