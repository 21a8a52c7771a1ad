import { jarOf, workspace } from './workspace.ts';

const { jamjar, write, read, exists } = workspace();

test('a run that is saved and loaded prints what a whole run does', async () => {
  write('count.jar', jarOf('launch-counter', { Counts: '1000' }));
  const whole = await jamjar('run', 'count.jar', '--seconds', '2');
  const first = await jamjar('run', 'count.jar', '--seconds', '1', '--save-state', 'a.state');
  const second = await jamjar(
    'run',
    'count.jar',
    '--seconds',
    '1',
    '--load-state',
    'a.state',
    '--save-state',
    'a.state',
  );
  expect([first.status, second.status]).toEqual([0, 0]);
  expect(second.stdout).toContain('count 30\n');
  expect(first.stdout + second.stdout).toBe(whole.stdout);

  write('cut.state', read('a.state').subarray(0, -20));
  expect(await jamjar('run', 'count.jar', '--load-state', 'cut.state')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut.state: The file is damaged'),
  });
});

test('a MIDlet that has ended has no state', async () => {
  write('count.jar', jarOf('launch-counter'));
  const { status, stderr } = await jamjar('run', 'count.jar', '--save-state', 'a.state');
  expect([status, exists('a.state')]).toEqual([2, false]);
  expect(stderr).toContain('no MIDlet is running');
});
