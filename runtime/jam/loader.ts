import type { Storage } from '../kernel/storage.ts';
import { readSaves } from '../saves/saves.ts';
import { profileWith, settingsInForce } from '../settings/suite-profile.ts';
import { loadCard } from '../system/card-system.ts';
import { loadRecords } from '../system/record-system.ts';
import { incompatibility } from './install/compatibility.ts';
import { InstallError } from './install/install-error.ts';
import type { SuiteLibrary } from './install/library.ts';
import type { Hardware, Launch, LoadedSuite } from './run.ts';
import { declared } from './saves/saves-repository.ts';

/** A MIDlet could not be launched. The message tells the user why. */
export class LaunchError extends Error {
  override name = 'LaunchError';
}

/** Checks that a launch is possible, and reads all that it needs. */
export async function loadSuite(
  hardware: Hardware,
  storage: Storage,
  library: SuiteLibrary,
  launch: Launch,
): Promise<LoadedSuite> {
  const suite = library.list().find(({ id }) => id === launch.suiteId);
  if (!suite) throw new LaunchError('That suite is not installed');
  if (!suite.midlets[launch.midlet - 1]) {
    throw new LaunchError(`${suite.name} has no MIDlet-${launch.midlet}; its last is MIDlet-${suite.midlets.length}`);
  }
  const settings = launch.settings ?? settingsInForce(suite, hardware.overrides);
  const problem = incompatibility(suite, profileWith(hardware.profile, settings));
  if (problem) throw new LaunchError(problem);
  const files = await library.readFiles(suite.id).catch((error: unknown) => {
    throw error instanceof InstallError ? new LaunchError(error.message) : error;
  });
  // Loading may set a damaged store aside, so the saves are read as a whole only afterwards.
  const records = await loadRecords(storage, { ...suite, ...declared(suite) });
  const [card, saves] = await Promise.all([loadCard(storage, suite.id), readSaves(storage, suite.id)]);
  return { suite, jarHash: library.jarHashOf(suite.id) as string, settings, files, records, card, saves };
}
