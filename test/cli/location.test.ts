import { jarOf, workspace } from './workspace.ts';

const { jamjar, write } = workspace();

test('--location reaches the suite, and the files that hold it say so', async () => {
  write('map.jar', jarOf('location'));
  const outputs = ['--record', 'run.rec', '--save-state', 'run.state'];
  const { status, stdout, stderr } = await jamjar(
    'run',
    'map.jar',
    '--location',
    '-33.9,18.4',
    '--seconds',
    '1',
    ...outputs,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/state 1, .*\n-33.9,18.4\n/);
  expect(stderr).toMatch(/run.rec may hold the handset's location.*\n.*run.state may hold the handset's location/);
});

test('--location refuses a place that is not on the Earth', async () => {
  const { status, stderr } = await jamjar('run', '--location', '91,0');
  expect([status, stderr]).toEqual([2, expect.stringContaining('a latitude from -90 to 90')]);
});
