import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Handset } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';

const bytes = new Uint8Array(readFileSync(join(__dirname, '../fixtures/suites/organizer/suite.jar')));
const files = unzipSync(bytes);
const manifest = strFromU8(files['META-INF/MANIFEST.MF']).replaceAll('organizer', 'diary');
const RENAMED = zipSync({ ...files, 'META-INF/MANIFEST.MF': strToU8(manifest) });

async function firstLine(handset, id) {
  let output = '';
  const stop = handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  await handset.launch(id);
  await handset.advance(5000, { stopAtEnd: true });
  stop();
  return output.split('\n')[0];
}

test('contacts outlast a run, travel with exported saves, and are private to their suite', async () => {
  const [home, other] = [await Handset.open({ assets }), await Handset.open({ assets })];
  const install = async (handset, jar) => (await handset.install([{ name: 'suite.jar', bytes: jar }])).suite.id;
  const id = await install(home, bytes);
  expect(await firstLine(home, id)).toBe('0 stored before');
  expect(await firstLine(home, await install(home, RENAMED))).toBe('0 stored before');

  await other.saves.import(await install(other, bytes), (await home.saves.export(id)).file);
  expect(await firstLine(other, id)).toBe('1 stored before');
  expect(await firstLine(home, id)).toBe('1 stored before');
});

test('contacts travel with the whole handset', async () => {
  const [home, other] = [await Handset.open({ assets }), await Handset.open({ assets })];
  const { id } = (await home.install([{ name: 'suite.jar', bytes }])).suite;
  await firstLine(home, id);
  await other.backup.import((await home.backup.export()).file);
  expect(await firstLine(other, id)).toBe('1 stored before');
});
