import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';

const ROOT = join(__dirname, '../..');

/** Who imports what, and the rule that it breaks. */
const IMPORTS = [
  ['runtime/jvm/a.ts', 'runtime/system/b.ts', null],
  ['runtime/graphics/a.ts', 'runtime/kernel/b.ts', null],
  ['tools/cli/a.ts', 'runtime/index.ts', null],
  ['runtime/system/c.ts', 'runtime/jvm/b.ts', 'imports-point-down'],
  ['runtime/jvm/c.ts', 'runtime/classlib/b.ts', 'imports-point-down'],
  ['runtime/kernel/c.ts', 'runtime/graphics/b.ts', 'imports-point-down'],
  ['runtime/jam/c.ts', 'runtime/misc/b.ts', 'every-file-has-a-layer'],
  ['runtime/api/c.ts', 'runtime/kernel/b.ts', 'api-imports-only-itself'],
  ['tools/cli/c.ts', 'runtime/handset.ts', 'tools-use-the-public-api'],
  ['tools/cli/d.ts', 'tools/web/b.ts', 'hosts-meet-in-shared'],
  ['tools/assets/c.ts', 'runtime/jvm/b.ts', 'asset-compilers-know-only-formats'],
  ['runtime/jam/d.ts', 'node:fs', 'runtime-knows-no-node'],
  ['runtime/jam/e.ts', 'tools/cli/b.ts', 'runtime-knows-no-tools'],
  ['midlets/a/src/x/a.ts', 'midlets/a/src/b.ts', null],
  ['midlets/a/src/c.ts', 'midlets/b/src/b.ts', 'suites-have-no-privilege'],
  ['midlets/a/src/d.ts', 'runtime/index.ts', 'suites-have-no-privilege'],
  ['midlets/a/src/e.ts', 'runtime/api/midp.ts', 'suites-import-jamjar-by-name'],
  ['midlets/a/src/loop.ts', 'midlets/a/src/loop.ts', 'games-have-no-cycles'],
  ['tools/pack/template/src/loop.ts', 'tools/pack/template/src/loop.ts', 'games-have-no-cycles'],
  ['runtime/jam/f.ts', 'node_modules/absent.ts', 'imports-resolve'],
];

test('the layer check names each import that breaks a rule, and no other', () => {
  const dir = mkdtempSync(join(tmpdir(), 'jamjar-layers-'));
  const write = (path, source) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), source);
  };
  for (const [from, to] of IMPORTS) {
    write(from, `import type { T } from '${to.includes(':') ? to : `./${posix.relative(posix.dirname(from), to)}`}';`);
    if (!to.startsWith('node') && to !== from) write(to, 'export type T = 1;');
  }

  const command = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [command, '--config', join(ROOT, '.dependency-cruiser.cjs'), 'runtime', 'tools', 'midlets'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: dir, encoding: 'utf8', env: { NO_COLOR: '1' } });
  rmSync(dir, { recursive: true });

  const broken = IMPORTS.filter(([, , rule]) => rule).map(([from, , rule]) => `${rule}: ${from}`);
  expect(stdout.match(/(?<=error )\S+: \S+/g).sort()).toEqual(broken.sort());
  expect(status).toBe(broken.length);
});
