import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspace } from '../cli/workspace.ts';

const ROOT = join(__dirname, '../..');
const { start, write, read, path, exists } = workspace();

test('the commands of docs/authors/java.md work as it says', async () => {
  const page = readFileSync(join(ROOT, 'docs/authors/java.md'), 'utf8');
  const commands = [...page.matchAll(/^```sh\n(.*?)\n```$/gms)].flatMap(([, block]) => block.split('\n'));
  write('bin/jamjar', `#!/bin/sh\nexec '${process.execPath}' '${ROOT}/dist/cli.js' --home '${path('home')}' "$@"\n`);
  chmodSync(path('bin/jamjar'), 0o755);
  const env = { ...process.env, PATH: `${path('bin')}:${process.env.PATH}` };

  let cwd = path('.');
  let printed = '';
  for (const command of commands) {
    if (command.startsWith('cd ')) cwd = join(cwd, command.slice(3));
    else if (command === 'jamjar dev')
      await start('dev', cwd, '--port', '0', '--no-open').until('stdout', /Packed Fruit/);
    else printed += execFileSync('sh', ['-c', command], { cwd, env, stdio: 'pipe' });
  }

  expect(printed.match(/^It would .*? real \w+/gm)).toEqual([
    'It would not run on a real phone',
    'It would run on a real Nokia',
  ]);
  expect(['last.png', 'phone/fruit.jad', 'classes/Game.class'].filter((name) => !exists(`fruit/${name}`))).toEqual([]);
  expect(read('fruit/src/Round.java').toString()).toContain('JAR_SPEED');
});
