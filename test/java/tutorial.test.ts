import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useSite } from '../browser/support/browser.ts';
import { workspace } from '../cli/workspace.ts';
import { Jdb } from './jdb.ts';

const ROOT = join(__dirname, '../..');
const { start, write, read, path, exists } = workspace();

const visit = useSite();

/** Starts `dev` and the page as the tutorial does, but on free ports. Resolves to the debugger's port and the page. */
async function startDebugging(cwd) {
  const server = start('dev', cwd, '--port', '0', '--no-open', '--debug', '0');
  const [url] = await server.until('stdout', /http:\S+/);
  const [, port] = await server.until('stderr', /debugger at 127\.0\.0\.1:(\d+)/);
  const phone = await visit({ url });
  await phone.see('Waiting for a debugger');
  return { port, phone };
}

async function reachBreakpoint(page, command, cwd, { port, phone }) {
  const jdb = await Jdb.attach(command.replace('8000', port).split(' ').slice(1), { cwd });
  let printed = '';
  for (const typed of /^```jdb\n(.*?)\n```$/ms.exec(page)[1].split('\n')) printed += `${await jdb.ask(typed)}\n`;
  expect(printed).toMatch(/Breakpoint hit: .* Round\.land\(\), line=41 .*\n41 +if \(distance <= REACH\)/);
  expect(printed).toMatch(/distance = 0\n.*line=43.*\nscore = 101\n/s);
  await phone.see('Stopped by the debugger');
  await phone.see('Round.land(Round.java:43)');
  await jdb.exit();
  await phone.page.getByText('Stopped by the debugger').waitFor({ state: 'detached' });
}

test('the commands of docs/authors/java.md work as it says', async () => {
  const page = readFileSync(join(ROOT, 'docs/authors/java.md'), 'utf8');
  const commands = [...page.matchAll(/^```sh\n(.*?)\n```$/gms)].flatMap(([, block]) => block.split('\n'));
  write('bin/jamjar', `#!/bin/sh\nexec '${process.execPath}' '${ROOT}/dist/cli.js' --home '${path('home')}' "$@"\n`);
  chmodSync(path('bin/jamjar'), 0o755);
  const env = { ...process.env, PATH: `${path('bin')}:${process.env.PATH}` };

  let cwd = path('.');
  let printed = '';
  let debugging;
  for (const command of commands) {
    if (command.startsWith('cd ')) cwd = join(cwd, command.slice(3));
    else if (command === 'jamjar dev')
      await start('dev', cwd, '--port', '0', '--no-open').until('stdout', /Packed Fruit/);
    else if (command === 'jamjar dev --debug 8000') debugging = await startDebugging(cwd);
    else if (command.startsWith('jdb ')) await reachBreakpoint(page, command, cwd, debugging);
    else printed += execFileSync('sh', ['-c', command], { cwd, env, stdio: 'pipe' });
  }

  expect(debugging).toBeDefined();
  expect(printed.match(/^It would .*? real \w+/gm)).toEqual([
    'It would not run on a real phone',
    'It would run on a real Nokia',
  ]);
  expect(['last.png', 'phone/fruit.jad', 'classes/Game.class'].filter((name) => !exists(`fruit/${name}`))).toEqual([]);
  expect(read('fruit/src/Round.java').toString()).toContain('JAR_SPEED');
});
