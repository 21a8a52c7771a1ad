import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { workspace } from '../cli/workspace.ts';

const { jamjar, withVariables, start, write, read, path } = workspace();

beforeEach(() => jamjar('new', 'game', '--java'));

const breakTheGame = () => write('game/src/Round.java', `${read('game/src/Round.java')}`.replace('score++', 'scor++'));

test("the JDK's tools read modifiers, throws clauses and parameter names from the API's JAR", async () => {
  const jar = (await jamjar('classpath')).stdout.trim();
  const listing = `${execFileSync('javap', ['-v', '-classpath', jar, 'javax.microedition.midlet.MIDlet'])}`;
  expect(listing).toMatch(
    /protected abstract void destroyApp\(boolean\) throws \S+ChangeException;[^;]*?unconditional/,
  );
});

test('ecj is used where javac does not work, and without either the message says what to install', async () => {
  write('tools/javac', '#!/bin/sh\nexit 1\n');
  chmodSync(path('tools/javac'), 0o755);
  const withEcj = { PATH: `${path('tools')}:${process.env.PATH}` };
  expect((await withVariables(withEcj, 'pack', 'game')).stdout).toContain('It would not run on a real phone');
  expect(await jamjar('run', 'game/dist/game.jad', '--seconds', '1')).toMatchObject({ status: 0, stderr: '' });
  breakTheGame();
  expect((await withVariables(withEcj, 'pack', 'game')).stderr).toMatch(
    /^src\/Round\.java:\d+: scor cannot be resolved/m,
  );

  const withNone = { PATH: path('tools') };
  expect(await withVariables(withNone, 'pack', 'game')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Install a JDK'),
  });
  expect((await withVariables(withNone, 'pack', 'game', '--device', 'nokia-6300')).stderr).toContain('Install ecj');
});

test("dev sends a compiler's error to the terminal and the page, and packs again when it is mended", async () => {
  const source = read('game/src/Round.java');
  breakTheGame();
  const server = start('dev', 'game', '--port', '0', '--no-open');
  const [url] = await server.until('stdout', /http:\S+/);
  const [problem] = await server.until('stderr', /src\/Round\.java:\d+: cannot find symbol/);
  const builds = (await fetch(`${url}live/builds`)).body.getReader();
  expect(Buffer.from((await builds.read()).value).toString()).toContain(problem);
  await builds.cancel();
  write('game/src/Round.java', source);
  await server.until('stdout', /Packed Game/);
});
