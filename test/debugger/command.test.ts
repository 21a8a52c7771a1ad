import { connect } from 'node:net';
import { jarOf, workspace } from '../cli/workspace.ts';
import { Client, EVENTS } from './client.ts';

const { jamjar, start, write, read } = workspace();

async function debug(fixture, ...options) {
  write('game.jar', jarOf(fixture));
  const run = start('run', 'game.jar', '--debug', '0', ...options);
  const [, port] = await run.until('stderr', /Waiting for a Java debugger at 127\.0\.0\.1:(\d+)/);
  return { run, port };
}

test('bad connections and bad packets are refused, and the run ends as a plain one does', async () => {
  const { run, port } = await debug('frame-rate', '--report', 'debugged.json');
  const browser = connect(port, '127.0.0.1');
  browser.write('POST / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n');
  expect(await browser.toArray()).toEqual([]);

  const client = await Client.attach(port);
  await client.event(EVENTS.vmStart);
  await expect(Client.attach(port)).rejects.toThrow('Disconnected');
  expect((await jamjar('run', 'game.jar', '--debug', port)).stderr).toContain(`port ${port}: it is in use`);
  const thread = await client.runTo(await client.untilPrepared('Main.*'), 'run');

  const errorOf = async (...command) => (await client.send(...command)).error;
  expect(await errorOf(77, 1)).toBe(99);
  expect(await errorOf(2, 1, (out) => out.int(1))).toBe(103);
  expect(await errorOf(2, 1, (out) => out.long(9999))).toBe(21);
  expect(await errorOf(1, 11, (out) => out.int(2 ** 31 - 1))).toBe(103);
  expect(await errorOf(10, 1, (out) => out.long(thread))).toBe(506);
  expect(await errorOf(16, 1, (out) => out.long(thread).long(5).int(0))).toBe(30);
  expect(await errorOf(16, 2, (out) => out.long(thread).long(1).int(1).int(0).byte(76).long(0))).toBe(35);
  // Every command that only reads answers each of these bodies, and none of them is an internal error.
  for (const set of [2, 6, 10, 12, 17]) {
    for (let number = 1; number <= 15; number++) {
      for (const id of [-1, 1, 2])
        expect(await errorOf(set, number, (out) => out.long(id).long(id).int(-1))).not.toBe(113);
    }
  }

  client.socket.write(Buffer.alloc(11));
  await client.closed;
  const { status, stdout } = await run.done;
  expect(await jamjar('run', 'game.jar', '--report', 'plain.json')).toMatchObject({ status, stdout });
  expect(read('debugged.json').toString()).toBe(read('plain.json').toString());
});

test('a debugger can attach again, and can end the MIDlet', async () => {
  const { run, port } = await debug('fixed-screen', '--seconds', '1000000', '--trace');
  const first = await Client.attach(port);
  await first.send(1, 6);
  await first.closed;
  await run.until('stderr', /Active/);
  const second = await Client.attach(port);
  await second.send(1, 8);
  await second.send(1, 10, (out) => out.int(0));
  await second.event(EVENTS.vmDeath);
  expect(await run.done).toMatchObject({ status: 0, stderr: expect.stringContaining('Destroyed') });
});

test('Ctrl+C at a breakpoint tells the debugger, and lets the MIDlet end', async () => {
  const { run, port } = await debug('frame-rate', '--trace');
  const client = await Client.attach(port);
  await client.runTo(await client.untilPrepared('Main.java'), 'startApp');
  run.child.kill('SIGINT');
  await client.event(EVENTS.vmDeath);
  expect((await run.done).stderr).toContain('Destroyed');
});
