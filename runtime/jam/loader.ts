import type { Profile } from '../kernel/profile.ts';
import type { Storage } from '../kernel/storage.ts';
import { readSaves } from '../saves/saves.ts';
import { profileWith, settingsInForce } from '../settings/suite-profile.ts';
import { loadCard } from '../system/card-system.ts';
import { loadRecords } from '../system/record-system.ts';
import { Chooser } from './chooser.ts';
import type { Hardware } from './hardware.ts';
import { incompatibility } from './install/compatibility.ts';
import { diagnostic } from './install/diagnostic.ts';
import { jarHashOf } from './install/identity.ts';
import { InstallError } from './install/install-error.ts';
import { readJar } from './install/jar.ts';
import type { SuiteLibrary } from './install/library.ts';
import type { Launch, LoadedSuite } from './launch.ts';
import { declared } from './saves/saves-repository.ts';
import type { InstalledSuite } from './suite.ts';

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
  let suite = installedSuite(library, launch);
  const { setup, jar } = launch.resumed ?? {};
  const given = setup?.settings ?? launch.settings;
  const settingsOf = (suite: InstalledSuite) => given ?? settingsInForce(suite, hardware.overrides);
  const jarHash = jar ? jarHashOf(jar) : (library.jarHashOf(suite.id) as string);
  if (!setup) checkLaunch(suite, launch.midlet, profileWith(hardware.profile, settingsOf(suite)));
  const reading = jar ? readJar({ name: `The earlier JAR of ${suite.name}`, bytes: jar }) : library.readFiles(suite.id);
  const files = await reading.catch(refuseLaunch);
  if (!given) suite = await new Chooser(hardware, library).beforeLaunch(suite, files, launch.midlet);
  // Loading may set a damaged store aside, so the saves are read as a whole only afterwards.
  const records = await loadRecords(storage, { ...suite, ...declared(suite) });
  const [card, saves] = await Promise.all([loadCard(storage, suite.id), readSaves(storage, suite.id)]);
  return { suite, jarHash, settings: settingsOf(suite), files, records, card, saves };
}

/** Throws if a launch would be refused, so that the running MIDlet need not be ended to find that out. */
export async function checkBeforeEnding(
  hardware: Pick<Hardware, 'profile' | 'overrides'>,
  library: SuiteLibrary,
  launch: Launch,
): Promise<void> {
  const suite = installedSuite(library, launch);
  const settings = launch.settings ?? settingsInForce(suite, hardware.overrides);
  checkLaunch(suite, launch.midlet, profileWith(hardware.profile, settings));
  await library.readFiles(suite.id).catch(refuseLaunch);
}

function installedSuite(library: SuiteLibrary, { suiteId }: Launch): InstalledSuite {
  const suite = library.list().find(({ id }) => id === suiteId);
  return suite ?? refuseLaunch(new InstallError(907, diagnostic('notInstalled')));
}

/** The `InstallError` stays as the cause, so that a host can give its diagnostic in another language. */
export function refuseLaunch(cause: unknown): never {
  throw cause instanceof InstallError ? new LaunchError(cause.message, { cause }) : cause;
}

function checkLaunch(suite: InstalledSuite, midlet: number, profile: Profile): void {
  if (!suite.midlets[midlet - 1]) {
    refuseLaunch(new InstallError(907, diagnostic('noSuchMidlet', suite.name, midlet, suite.midlets.length)));
  }
  const problem = incompatibility(suite, profile);
  if (problem) refuseLaunch(new InstallError(908, problem));
}
