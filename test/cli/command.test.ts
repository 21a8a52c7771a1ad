import { PROFILES } from '../../runtime/index.ts';
import { parseInputScript } from '../../tools/cli/input-script.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, start, write } = workspace();

test('with no command it serves the phone, and offers a JAR with the JAD beside it', async () => {
  write('games/a.jar', jarOf('hello'));
  write('games/a.jad', 'MIDlet-Name: Hello\n');
  const server = start('games/a.jar', '--port', '0', '--no-open');
  const [url, port] = await server.until('stdout', /http:\/\/127\.0\.0\.1:(\d+)\//);
  expect(await (await fetch(url)).text()).toMatch(/<title>Jamjar/);
  expect((await (await fetch(`${url}offer.json`)).json()).names).toEqual(['a.jad', 'a.jar']);
  expect(await jamjar('--port', port, '--no-open')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});

test('a mistyped command starts no server', async () => {
  expect(await jamjar('lsit', '--no-open')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('neither a command nor a file'),
  });
});

test.each(['--help', 'help', 'help run', 'run --help'])('%s prints usage', async (line) => {
  expect(await jamjar(...line.split(' '))).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Usage: jamjar/),
    stderr: '',
  });
});

test('devices has a row for each profile', async () => {
  const rows = (await jamjar('devices')).stdout.trimEnd().split('\n').slice(1);
  expect(rows.map((row) => row.split(' ')[0])).toEqual(PROFILES.map(({ id }) => id));
  expect(rows[0]).toMatch(/240x320 +24-bit +16384 KB/);
});

test('an input script may come from a Windows text file', () => {
  expect(parseInputScript('\ufeff0:star+800\r\n\t20:tap=3,4 30:quit\r\n40:shot=C:\\a+1.png\r\n')).toEqual({
    option: '--input',
    inputs: [
      { at: 0, input: { kind: 'keyDown', key: 'star' } },
      { at: 800, input: { kind: 'keyUp', key: 'star' } },
      { at: 20, input: { kind: 'pointerDown', x: 3, y: 4 } },
      { at: 120, input: { kind: 'pointerUp', x: 3, y: 4 } },
      { at: 30, input: { kind: 'quit' } },
    ],
    events: [
      { at: 0, word: '0:star+800' },
      { at: 20, word: '20:tap=3,4' },
      { at: 30, word: '30:quit' },
    ],
    shots: [{ at: 40, path: 'C:\\a+1.png' }],
  });
});
