import { decode } from 'fast-png';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, write, read, readJson } = workspace();

beforeEach(() => {
  write(
    'bt.jar',
    jarOf('bluetooth', { 'MIDlet-1': 'OBEX server, , ObexServer', 'MIDlet-2': 'OBEX client, , ObexClient' }),
  );
  write('hello.jar', jarOf('hello'));
});

test('two handsets connect, the run ends when both have, and the recording replays alone', async () => {
  const pair = ['bt.jar', '--peer', 'bt.jar', '--peer-midlet', '2'];
  const { status, stdout } = await jamjar(
    'run',
    ...pair,
    '--seconds',
    '600',
    '--report',
    'r.json',
    '--record',
    'a.rec',
  );
  const lines = stdout.split('\n');
  expect(status).toBe(0);
  expect(lines.slice(0, 4)).toEqual(['peer: IOException', 'peer: Vault true false', 'refused ali', 'peer: c1']);
  expect(readJson('r.json')).toMatchObject({ outcome: 'exited', peer: { midlet: 'OBEX client', outcome: 'exited' } });
  const alone = lines.filter((line) => !line.startsWith('peer: ')).join('\n');
  expect(await jamjar('run', 'bt.jar', '--replay', 'a.rec')).toEqual({ status: 0, stdout: alone, stderr: '' });
});

test('the peer has its own handset, input and screenshot, and runs on after the first has ended', async () => {
  const peer = ['--peer-device', 'nokia-6230', '--peer-input', '800:1', '--peer-screenshot', 'peer.png'];
  const first = ['--input', '200:2 500:end', '--seconds', '1', '--report', 'r.json'];
  const result = await jamjar('run', 'hello.jar', '--peer', 'hello.jar', ...peer, ...first);
  expect(result).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Hello\npeer: Hello\nkey 50\n(.*\n)?peer: key 49\n$/),
  });
  expect(decode(read('peer.png'))).toMatchObject({ width: 128, height: 128 });
  expect(readJson('r.json')).toMatchObject({ outcome: 'exited', peer: { device: 'nokia-6230', emulatedMs: 1000 } });
});

test.each([
  [['hello.jar', '--peer-input', '1:fire'], /need --peer/],
  [['hello.jar', '--peer', 'hello.jar', '--peer-input', '1:fly'], /--peer-input: "fly" is not an event/],
  [['hello.jar', '--peer', 'absent.jar'], /absent\.jar/],
  [['hello.jar', '--peer', 'hello.jar', '--screenshot', 'a.png', '--peer-screenshot', 'a.png'], /named for both/],
])('run %j is refused', async (args, message) => {
  expect(await jamjar('run', ...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
