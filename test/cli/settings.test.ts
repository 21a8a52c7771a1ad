import { GifReader } from 'omggif';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, write, read, readJson, exists } = workspace();

test('install says which handset and why, settings change it, and options win over both', async () => {
  write('hello_176x208.jar', jarOf('lenient-drawing'));
  const installed = await jamjar('install', 'hello_176x208.jar');
  expect(installed.stdout).toContain("It runs on nokia-7610, its limits lifted, since its file's name has 176x208");
  const run = async (...args) => {
    const { stdout } = await jamjar('run', 'Hello', '--seconds', '1', '--report', 'report.json', ...args);
    const { device, heap } = readJson('report.json');
    return [device, heap.budget / 1024, stdout.split('\n')[0]];
  };
  expect(await run('--heap', '1.5MB')).toEqual(['nokia-7610', 1536, 'en-US null Äã']);

  const changes = ['--device', 'se-k750i', '--locale', 'zh-CN', '--charset', 'GBK', '--property', 'Level=2'];
  expect((await jamjar('settings', 'Hello', ...changes)).stdout).toMatch(/^screen +176x220 +default$/m);
  expect(await run()).toEqual(['se-k750i', 1536, 'zh-CN 2 你']);
  expect(await run('--device', 'nokia-6300', '--locale', 'fi')).toEqual(['nokia-6300', 2048, 'fi 2 你']);

  const { stdout } = await jamjar('settings', 'Hello', '--reset', 'device', 'property');
  expect(stdout).toMatch(/^device +nokia-7610 +the install$/m);
  expect(stdout).toMatch(/^charset +GBK +you$/m);
  expect(JSON.parse((await jamjar('settings', 'Hello', '--reset', '--json')).stdout).settings).toEqual({});
});

test('a quirk can be set apart from lenient drawing, until that is given again', async () => {
  write('hello.jar', jarOf('hello'));
  await jamjar('install', 'hello.jar');
  const { stdout } = await jamjar('settings', 'Hello', '--lenient-drawing', '--no-clip-image-region');
  expect(stdout).toMatch(/^ignore-null-image +on +you\nclip-image-region +off +you$/m);
  const again = await jamjar('settings', 'Hello', '--lenient-drawing', '--json');
  expect(JSON.parse(again.stdout).settings).toEqual({ lenientDrawing: true });
});

test("a GIF keeps the menu's size when a suite with a smaller screen starts", async () => {
  write('a_128x128.jar', jarOf('hello', { 'MIDlet-Name': 'A' }));
  await jamjar('install', 'a_128x128.jar');
  await jamjar('run', '--seconds', '2', '--input', '500:fire', '--gif', 'run.gif', '--report', 'report.json');
  expect(readJson('report.json').device).toBe('nokia-7210');
  const gif = new GifReader(read('run.gif'));
  expect(gif.frameInfo(gif.numFrames() - 1)).toMatchObject({ width: 240, height: 320 });
});

test('a wrong setting is refused', async () => {
  write('hello.jar', jarOf('hello'));
  await jamjar('install', 'hello.jar');
  for (const [args, message] of [
    [['--screen', '9x9'], /--screen .* each side from 48 to 2048/],
    [['--charset', 'EBCDIC'], /--charset: Give a character set/],
    [['--reset', 'colour'], /no setting "colour"/],
  ]) {
    const refusal = { status: 2, stdout: '', stderr: expect.stringMatching(message) };
    expect(await jamjar('settings', 'Hello', ...args)).toEqual(refusal);
  }
});

test('inspect names what a suite lacks, installs nothing, and refuses what is no suite', async () => {
  write('a.jar', jarOf('absent-api'));
  write('junk.jar', 'junk');
  const { status, stdout } = await jamjar('inspect', 'a.jar');
  expect(status).toBe(0);
  expect(stdout).toContain('  MIDlet-Vendor: Us\n');
  expect(stdout).toContain('MIDlets\n  1. Hi (Main)\n');
  expect(stdout).toContain('What generic-240x320 lacks\n  java/lang/Math.cbrt(D)D\n');
  expect(stdout).toContain('com.example.phone.Torch');
  expect(exists('user')).toBe(false);
  expect(await jamjar('inspect', 'junk.jar')).toMatchObject({ status: 2, stderr: expect.stringContaining('907') });
});

test('run says what its trial chose, --screen overrides that, and --choose-again runs the trial at once', async () => {
  write('game.jar', jarOf('fixed-screen'));
  const { stdout, stderr } = await jamjar('run', 'game.jar', '--seconds', '1');
  expect([stdout, stderr]).toEqual([
    'launch 1\n',
    expect.stringContaining('nokia-7210, its limits lifted, since a trial'),
  ]);
  await jamjar('run', 'game.jar', '--seconds', '1', '--screen', '200x150', '--gif', 'run.gif');
  expect(new GifReader(read('run.gif'))).toMatchObject({ width: 200, height: 150 });
  expect((await jamjar('install', 'game.jar')).stdout).toContain('Its first launch will check');
  expect((await jamjar('settings', 'Hello', '--choose-again')).stdout).toMatch(/^screen +128x128 /m);
});
