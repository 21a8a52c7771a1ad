import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const ROOT = join(__dirname, '../..');
const JAR = join(ROOT, 'test/fixtures/suites/hello/suite.jar');

/** Whether V8 gave up assuming that no buffer is detached, which slows every typed array from then on. */
function detachesABuffer(...args) {
  const { status, stdout } = spawnSync(process.execPath, ['--trace-protector-invalidation', ...args], { cwd: ROOT });
  expect(status).toBe(0);
  return stdout.includes('ArrayBufferDetaching');
}

test('V8 says when a buffer is detached', () => {
  expect(detachesABuffer('-e', 'const b = new ArrayBuffer(8); structuredClone(b, { transfer: [b] })')).toBe(true);
});

test('running a suite detaches none', () => {
  expect(detachesABuffer('dist/cli.js', 'run', JAR, '--seconds', '1')).toBe(false);
});

test('loading the library detaches none', () => {
  expect(detachesABuffer('-e', 'require("jamjar")')).toBe(false);
});
