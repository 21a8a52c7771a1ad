import { jarOf, workspace } from './workspace.ts';

const { jamjar, withVariables, write } = workspace();

beforeEach(() => write('clock.jar', jarOf('local-time')));

test("the handset is in UTC, whatever the computer's zone", async () => {
  const { stdout } = await withVariables({ TZ: 'Asia/Tokyo' }, 'run', 'clock.jar');
  expect(stdout).toContain('Fri Jun 01 12:00:00 UTC 2007');
});

test.each([
  ['+05:30', '17:30:00 GMT+05:30'],
  ['-00:30', '11:30:00 GMT-00:30'],
  ['-8', '04:00:00 GMT-08:00'],
])('--time-zone %s is used, and is recorded', async (zone, shown) => {
  const first = await jamjar('run', 'clock.jar', '--time-zone', zone, '--record', 'run.rec');
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining(`Fri Jun 01 ${shown} 2007`) });
  expect(await jamjar('run', 'clock.jar', '--replay', 'run.rec')).toEqual(first);
});

test.each(['Europe/Paris', '+24:00', '+5.5'])('--time-zone %s is refused', async (zone) => {
  const { status, stderr } = await jamjar('run', 'clock.jar', '--time-zone', zone);
  expect([status, stderr]).toEqual([2, expect.stringContaining('such as +05:30')]);
});
