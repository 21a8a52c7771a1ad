import { describeState, Replay } from '../../runtime/index.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

async function launched(name, attributes = []) {
  const handset = await handsetWith(fixtureNamed(`suites/${name}`));
  await handset.launch(handset.suites[0].id, { attributes: new Map(attributes) });
  return handset;
}

test.each([
  ['portrait', { x: -4.9, y: 0 }],
  ['landscape', { x: 0, y: -4.9 }],
])("the accelerometer keeps the phone's own axes when a suite asks for %s", async (shape, onScreen) => {
  const handset = await launched('tilt', [['Nokia-MIDlet-App-Orientation', shape]]);
  let output = '';
  handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  handset.send({ kind: 'tilt', ...onScreen, z: 8.5 }, 500);
  await handset.advance(1000);
  expect(output).toContain('met at -4.9');
});

test('whatever holds the saves of a suite that was once given a location says so', async () => {
  const handset = await launched('location');
  const { id } = handset.suites[0];
  const warnings = async () => [
    Replay.holdsLocation(handset.recording()),
    describeState(handset.saveState()).holdsLocation,
    (await handset.saves.export(id)).holdsLocation,
    (await handset.backup.export()).holdsLocation,
  ];
  await handset.advance(100);
  expect(await warnings()).toEqual([false, false, false, false]);
  const clean = await handset.saves.export(id);

  handset.send({ kind: 'location', place: { latitude: 61.5, longitude: 23.76 } });
  await handset.advance(100);
  await handset.launch(id);
  await handset.advance(100);
  expect(handset.sensorUse.holdsLocation).toBe(false);
  expect(await warnings()).toEqual([true, true, true, true]);

  await handset.saves.import(id, clean.file);
  const [kept] = await handset.saves.listKept(id);
  expect((await handset.saves.export(id)).holdsLocation).toBe(false);
  expect((await handset.saves.exportKept(id, kept.id)).holdsLocation).toBe(true);
  expect((await handset.backup.export()).holdsLocation).toBe(true);
});
