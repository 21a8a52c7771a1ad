import { launchSuite, MemoryStorage, packSuite } from 'jamjar';
import { Saved } from '../../../midlets/planet-war/src/saved.ts';
import { startSuite } from '../../support/suite-context.ts';
import { Keypad } from './keypad.ts';
import { FOLDER } from './simulation.ts';

let packing;

export function packed() {
  packing ??= packSuite(FOLDER);
  return packing;
}

/** Launches the packed suite, and waits for its title. */
export async function launch({ storage = new MemoryStorage(), ...options } = {}) {
  const phone = await launchSuite(await packed(), { storage, ...options });
  await phone.advance(1500);
  async function readSaved() {
    await startSuite({ storage, suite: phone.suites[0] });
    return new Saved();
  }
  return { phone, keypad: new Keypad(phone), storage, readSaved };
}
