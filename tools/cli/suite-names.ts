import type { Handset, InstalledSuite } from '../../runtime/index.ts';
import { CommandError } from './failure.ts';

export function describe({ name, version, vendor }: Pick<InstalledSuite, 'name' | 'version' | 'vendor'>): string {
  return `${name} ${version} by ${vendor}`;
}

/** Finds a suite by its name, or by its id where names are shared. Case counts only if it has to. */
export function suiteNamed(suites: readonly InstalledSuite[], wanted: string): InstalledSuite {
  const found = suitesNamed(suites, wanted);
  if (found.length === 1) return found[0];
  if (found.length === 0)
    throw new CommandError(`No suite named "${wanted}" is installed. "jamjar list" shows them all`);
  const choices = found.map((suite) => `${suite.id} (${describe(suite)})`).join(', ');
  throw new CommandError(`Several suites are named "${wanted}". Give one of their ids: ${choices}`);
}

/** Finds an installed suite or, if none has the name, a removed one that still has kept saves. */
export function ownerNamed({ suites, saves }: Handset, wanted: string): { suite: InstalledSuite; isRemoved: boolean } {
  const isRemoved = suitesNamed(suites, wanted).length === 0;
  return { suite: suiteNamed(isRemoved ? saves.removedSuites : suites, wanted), isRemoved };
}

export function suitesNamed(suites: readonly InstalledSuite[], wanted: string): InstalledSuite[] {
  const exact = suites.filter(({ id, name }) => name === wanted || id === wanted);
  return exact.length > 0 ? exact : suites.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
}
