import type { InstalledSuite } from '../../runtime/index.ts';
import { CommandError } from './failure.ts';

export function describe({ name, version, vendor }: Pick<InstalledSuite, 'name' | 'version' | 'vendor'>): string {
  return `${name} ${version} by ${vendor}`;
}

/** Finds a suite by its name, or by its id where names are shared. Case counts only if it has to. */
export function suiteNamed(suites: readonly InstalledSuite[], wanted: string): InstalledSuite {
  const exact = suites.filter(({ id, name }) => name === wanted || id === wanted);
  const found = exact.length > 0 ? exact : suites.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (found.length === 1) return found[0];
  if (found.length === 0)
    throw new CommandError(`No suite named "${wanted}" is installed. "jamjar list" shows them all`);
  const choices = found.map((suite) => `${suite.id} (${describe(suite)})`).join(', ');
  throw new CommandError(`Several suites are named "${wanted}". Give one of their ids: ${choices}`);
}
