/** Finds and launches the suite that `jamjar run` is given, as a file or by its name. */
import { existsSync, statSync } from 'node:fs';
import {
  type Handset,
  type InstalledSuite,
  LaunchError,
  type LaunchOptions,
  type SuiteFile,
} from '../../../runtime/index.ts';
import { CommandError } from '../failure.ts';
import { installSuite } from '../installing.ts';
import { groupPaths, isSuiteFileName, readSuite } from '../suite-files.ts';
import { suiteNamed, suitesNamed } from '../suite-names.ts';
import type { RunOptions } from './options.ts';

/** The suite's files, or `null` if the target is not a file. */
export function filesOf(target: string | undefined): SuiteFile[] | null {
  return target !== undefined && isFile(target) ? readSuite(groupPaths([target])[0]) : null;
}

function isFile(target: string): boolean {
  return isSuiteFileName(target) || (existsSync(target) && statSync(target).isFile());
}

export async function findSuite(
  handset: Handset,
  source: SuiteFile[] | string,
  options: RunOptions,
): Promise<InstalledSuite> {
  if (typeof source !== 'string') return (await installSuite(handset, source, options)).suite;
  if (suitesNamed(handset.suites, source).length === 0 && existsSync(source)) {
    throw new CommandError(`${source} is a folder. Build it with "jamjar pack", and run the JAR that it writes`);
  }
  return suiteNamed(handset.suites, source);
}

export async function launch(handset: Handset, suite: InstalledSuite, options: LaunchOptions): Promise<void> {
  await handset.launch(suite.id, options).catch((error: unknown) => {
    throw error instanceof LaunchError ? new CommandError(error.message) : error;
  });
}
