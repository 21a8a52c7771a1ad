import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspace } from '../cli/workspace.ts';
import { SITE_DIR, useSite } from './support/browser.ts';

const visit = useSite();
const { jamjar, start, write, read } = workspace();

test('a bundled suite that is removed stays so, and its file can be downloaded and installed again', async () => {
  const phone = await visit();
  const catalog = JSON.parse(readFileSync(join(SITE_DIR, 'suites/catalog.json'), 'utf8'));
  const { name, jar } = catalog.sort((a, b) => a.name.localeCompare(b.name))[0];
  await phone.openDetails(name);
  const file = await phone.download(() => phone.button('Download').click());
  expect(file).toEqual({ name: jar, bytes: new Uint8Array(readFileSync(join(SITE_DIR, 'suites', jar))) });

  await phone.button('Remove').click();
  await phone.page
    .getByRole('dialog', { name: `Remove ${name}?` })
    .getByRole('button', { name: 'Remove' })
    .click();
  await phone.see(`Removed ${name}`);
  await phone.reload();
  await phone.button('Library').click();
  await phone.button(`Install ${name}`).click();
  await phone.see(`Installed ${name}`);
});

test('jamjar dev shows where a game failed until it is mended, and says when it has stopped', async () => {
  await jamjar('new', 'game');
  const server = start('dev', 'game', '--port', '0', '--no-open');
  const [url] = await server.until('stdout', /http:\S+/);
  const phone = await visit({ url });
  const notice = phone.page.locator('.failures .notice');
  const source = `${read('game/src/GameScreen.ts')}`;
  const call = 'this.drawRound(g);';
  const place = `src/GameScreen.ts:${source.split('\n').findIndex((line) => line.includes(call)) + 1}`;

  for (const [mistake, title, exception] of [
    ['this.drawRund(g);', 'Game has stopped drawing', 'TypeError'],
    ['while (true) {}', 'Game has crashed', 'RunawayError'],
  ]) {
    write('game/src/GameScreen.ts', source.replace(call, mistake));
    await notice.filter({ hasText: title }).getByText(`at run(${place})`).waitFor();
    await server.until('stderr', new RegExp(`${exception}.*\n +at run\\(${place}\\)`));
  }
  write('game/src/GameScreen.ts', source);
  await phone.untilPixels(0xc42a5a);
  await notice.waitFor({ state: 'detached' });

  server.child.kill();
  await phone.see('jamjar dev has stopped');
});

test('jamjar dev launches the suite, shows a mistake, and relaunches with the saves', async () => {
  await jamjar('new', 'game');
  const [url] = await start('dev', 'game', '--port', '0', '--no-open').until('stdout', /http:\S+/);
  const phone = await visit({ url });
  await phone.untilPixels(0xc42a5a);

  const main = `${read('game/src/main.ts')}import { loadBest, saveBest } from './best-score.ts';\n`;
  write('game/src/main.ts', `${main}saveBest(999); console.log('saved');`);
  await phone.outputUpTo('saved');
  write('game/src/main.ts', `import './<b>lost</b>.ts';`);
  await phone.see('src/main.ts:1:8: There is no module named ./<b>lost</b>.ts');
  write('game/src/main.ts', `${main}console.log('best', loadBest());`);
  await phone.outputUpTo('best 999');
  await phone.page.getByText('This build cannot run').waitFor({ state: 'detached' });
});
