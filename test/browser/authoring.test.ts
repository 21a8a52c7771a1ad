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
  expect(file).toEqual({ name: `${name}.jar`, bytes: new Uint8Array(readFileSync(join(SITE_DIR, 'suites', jar))) });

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
