import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Replay } from '../../runtime/index.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';
import { violations } from './support/audit.ts';
import { useSite } from './support/browser.ts';

const visit = useSite();

async function start(name, options) {
  const phone = await visit(options);
  await phone.drop({
    name: `${name}.jar`,
    bytes: readFileSync(join(__dirname, `../fixtures/suites/${name}/suite.jar`)),
  });
  await phone.see(`Installed ${name}`);
  await phone.key('fire').click();
  return phone;
}

test('keys and then the device tilt the handset', async () => {
  const phone = await start('tilt');
  await phone.see('Tilt with the direction keys');
  await phone.outputUpTo('false true');
  await phone.page.keyboard.down('ArrowRight');
  await phone.see('met at -');
  await phone.page.keyboard.up('ArrowRight');
  await phone.page.evaluate(() =>
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 90, gamma: 0 })),
  );
  await phone.see('raised to 9.81');
});

test('a suite gets a typed place, the real one only when asked to, and an export says that it holds one', async () => {
  const phone = await start('location', {
    permissions: ['geolocation'],
    geolocation: { latitude: 60.17, longitude: 24.94 },
  });
  const field = phone.page.getByLabel('Latitude and longitude');
  await field.press('Enter');
  expect(await violations(phone.page, 'dialog')).toEqual([]);
  await field.fill('61.5, 23.76');
  await field.press('Enter');
  await phone.outputUpTo('61.5,23.76');

  await phone.button('Inspector').click();
  await phone.button('Set the location').click();
  await phone.button('Use my real location').click();
  await phone.outputUpTo('near at 60.17,24.94');

  await phone.button('Inspector').click();
  await phone.button('Save in slot 1').click();
  await phone.button('Save this run').click();
  await phone.see('Export a file that may hold a location?');
  const { bytes } = await phone.download(() =>
    phone.page.getByRole('dialog').getByRole('button', { name: 'Export' }).click(),
  );
  expect(Replay.holdsLocation(bytes)).toBe(true);

  await phone.button('Library').click();
  await phone.button('Export everything').click();
  await phone.see('Export a file that may hold a location?');
});

test("someone else's state of the running suite does not inherit the real location", async () => {
  const theirs = await handsetWith(fixtureNamed('suites/location'));
  await theirs.launch(theirs.suites[0].id);
  await theirs.advance(100);

  const phone = await start('location', {
    permissions: ['geolocation'],
    geolocation: { latitude: 60.17, longitude: 24.94 },
  });
  await phone.button('Use my real location').click();
  await phone.outputUpTo('60.17,24.94');
  await phone.drop({ name: 'theirs.state', bytes: theirs.saveState() });
  await phone.see('asks where the phone is');
});
