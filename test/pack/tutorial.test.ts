import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { launchSuite } from 'jamjar';
import { workspace } from '../cli/workspace.ts';

const ROOT = join(__dirname, '../..');
const { jamjar, write, path, exists } = workspace();

/** Makes the new suite, with links to the built package and its tools in place of `npm install`. */
beforeEach(async () => {
  await jamjar('new', 'moles');
  mkdirSync(path('moles/node_modules'));
  symlinkSync(ROOT, path('moles/node_modules/jamjar'), 'junction');
  symlinkSync(join(ROOT, 'node_modules/@types'), path('moles/node_modules/@types'), 'junction');
});

function expectChecksToPass(testCount) {
  const run = (tool, ...args) =>
    spawnSync(process.execPath, [join(ROOT, 'node_modules', tool), ...args], { cwd: path('moles'), encoding: 'utf8' });
  for (const project of ['.', 'test']) {
    expect(run('typescript/bin/tsc', '-p', project)).toMatchObject({ status: 0, stdout: '' });
  }
  const { status, stdout, stderr } = run('jest/bin/jest.js', '--json', '--runInBand');
  expect(stderr).not.toContain('FAIL');
  expect([status, JSON.parse(stdout).numPassedTests]).toEqual([0, testCount]);
}

test('a new suite passes its own type check and tests, also with callbacks that are protected as in Java', () => {
  write(
    'moles/src/habit.ts',
    `import { Canvas, MIDlet } from 'jamjar/midp';
    export class Old extends MIDlet { protected startApp() {} protected pauseApp() {} protected destroyApp() {} }
    export class Board extends Canvas { protected paint() {} protected keyPressed() {} protected sizeChanged() {} }`,
  );
  expectChecksToPass(4);
}, 180_000);

test('each step of docs/authors/writing-midlets.md runs, and the last passes its type check and tests', async () => {
  const page = readFileSync(join(ROOT, 'docs/authors/writing-midlets.md'), 'utf8');
  execSync(/^rm .*$/m.exec(page)[0], { cwd: path('moles') });
  for (const [, file, code] of page.matchAll(/^```ts (\S+)\n(.*?)^```$/gms)) {
    write(`moles/${file}`, code);
    const phone = await launchSuite(path('moles'));
    await phone.advance(300);
    expect(phone.report().distinctFrames).toBeGreaterThan(0);
  }
  expectChecksToPass(3);
  await jamjar('pack', 'moles');
  expect(exists('moles/dist/moles.jar')).toBe(true);
}, 180_000);
