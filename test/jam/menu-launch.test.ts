import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packSuite } from 'jamjar';
import { Handset, LaunchError, MemoryStorage } from '../../runtime/index.ts';
import { decodeDirectory, directoryKey } from '../../runtime/system/records/stored-format.ts';
import { assets } from '../support/assets.ts';
import { fileOf, jarOf } from '../support/suite-files.ts';

const COUNTER = fileOf('suite.jar', readFileSync(join(__dirname, '../fixtures/suites/launch-counter/suite.jar')));

async function phoneWith(jar) {
  const storage = new MemoryStorage();
  const handset = await Handset.open({ assets, storage });
  return { storage, handset, suite: (await handset.install([jar])).suite };
}

test('a suite whose stored JAR is lost says so on the screen', async () => {
  const { storage, handset, suite } = await phoneWith(COUNTER);
  const menu = handset.screenHash;
  await storage.commit(new Map([[`archive/${suite.id}`, null]]));
  await expect(handset.launch(suite.id)).rejects.toThrow(LaunchError);
  handset.press('fire');
  await handset.advance(200);
  expect(handset.screenHash).not.toBe(menu);
});

test('the menu selects the suite that was just installed', async () => {
  const { handset } = await phoneWith(jarOf({ 'MIDlet-Name': 'Aardvark' }));
  await handset.install([COUNTER]);
  expect(handset.suites[0].name).toBe('Aardvark');
  handset.press('fire');
  await handset.advance(200);
  expect(handset.report().suite.name).toBe('launch-counter');
});

test('a suite whose engine cannot be loaded says so', async () => {
  const handset = await Handset.open();
  const { jar } = await packSuite(join(__dirname, '../../midlets/micro-tank'));
  const { suite } = await handset.install([fileOf('suite.jar', jar)]);
  await expect(handset.launch(suite.id)).rejects.toMatchObject({
    name: 'LaunchError',
    message: expect.stringContaining('MicroTank could not be started: The host did not supply'),
  });
});

test('a crash screen does not come back after the next MIDlet', async () => {
  const { handset, suite } = await phoneWith(COUNTER);
  const { suite: broken } = await handset.install([jarOf()]);
  const menu = handset.screenHash;
  await handset.launch(broken.id);
  await handset.advance(200);
  expect(handset.report().outcome).toBe('crashed');
  await handset.launch(suite.id);
  await handset.advance(200);
  await handset.close();
  await handset.advance(200);
  expect(handset.screenHash).toBe(menu);
});

test('a second copy owns its record stores under the name that it declares', async () => {
  const { storage, handset, suite } = await phoneWith(COUNTER);
  const { suite: copy } = await handset.install([COUNTER, fileOf('a.jad', 'MIDlet-Description: Another')], {
    onClash: 'keep-both',
  });
  await handset.launch(copy.id);
  await handset.advance(500);
  expect(copy.name).toBe(`${suite.name} (2)`);
  expect(decodeDirectory(await storage.read(directoryKey(copy.id))).name).toBe(suite.name);
});
