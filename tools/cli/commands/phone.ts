import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { CommandError } from '../failure.ts';
import type { HomeOptions } from '../home.ts';
import { SITE_DIR } from '../package-files.ts';
import { ServeError, type ServeOptions, serve } from '../serve.ts';
import { groupPaths, isSuiteFileName, readSuite } from '../suite-files.ts';
import { print, warn } from '../terminal.ts';

export async function phone(paths: string[], options: HomeOptions & { port?: number; open: boolean }): Promise<void> {
  const stray = paths.find((path) => !isSuiteFileName(path) && !existsSync(path));
  if (stray) throw new CommandError(`"${stray}" is neither a command nor a file. See jamjar --help`);
  if (options.home) warn('The page keeps its suites and saves in the browser, so it does not use --home.');

  const files = groupPaths(paths)
    .flatMap(readSuite)
    .map(({ name, bytes }) => ({ name: basename(name), bytes }));
  await servePhone({ port: options.port, open: options.open, files });
}

export async function servePhone(options: Omit<ServeOptions, 'siteDir'>): Promise<void> {
  if (!existsSync(SITE_DIR)) throw new CommandError('The page has not been built. Run: npm run build');
  const { url } = await serve({ siteDir: SITE_DIR, ...options }).catch((error: unknown) => {
    throw error instanceof ServeError ? new CommandError(error.message) : error;
  });
  print(`The phone is at ${url}`, 'Press Ctrl+C to stop.');
}
