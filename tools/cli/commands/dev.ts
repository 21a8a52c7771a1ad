import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { watch } from 'chokidar';
import { isJavaProject } from '../../pack/java/projects/project.ts';
import { bridgeRoutes } from '../debug/bridge.ts';
import { DebugPort } from '../debug/port.ts';
import { CommandError } from '../failure.ts';
import { LiveSuite } from '../live-suite.ts';
import { DEFAULT_PORT } from '../serve.ts';
import { warn } from '../terminal.ts';
import { servePhone } from './phone.ts';

/** A separate origin, so that an unfinished build never replaces a suite, or corrupts a save, that the user plays. */
const DEV_PORT = DEFAULT_PORT + 1;
/** An editor may write a file in several steps, or save several at once. */
const SETTLE_MS = 80;
/** Packages, hidden files, the packer's output, and logs such as this command's own. */
const UNWATCHED = [/(^|[\\/])(node_modules|\.[^\\/]+)([\\/]|$)/, /^dist([\\/]|$)/, /^[^\\/]+\.log$/];

interface DevOptions {
  port?: number;
  open: boolean;
  charset?: string;
  debug?: number;
}

export async function dev(dir: string, { port = DEV_PORT, open, charset, debug }: DevOptions): Promise<void> {
  if (!existsSync(join(dir, 'suite.json')) && !isJavaProject(dir)) {
    throw new CommandError(`${dir} has no suite.json and no Java sources. "jamjar new DIR" starts a suite`);
  }
  if (debug !== undefined && !isJavaProject(dir)) throw new CommandError('--debug needs a Java suite to run');
  const debugPort = debug === undefined ? null : await DebugPort.open(debug);
  const suite = new LiveSuite(dir, { charset }, debugPort?.address);
  await servePhone({ port, open, live: { ...suite.routes, ...(debugPort && bridgeRoutes(debugPort)) } }).catch(
    (error) => {
      debugPort?.close();
      throw error;
    },
  );
  if (debugPort) warn(`Waiting for a Java debugger at ${debugPort.address}`);

  let timer: NodeJS.Timeout | undefined;
  const ignored = (path: string): boolean => UNWATCHED.some((pattern) => pattern.test(relative(dir, path)));
  const watcher = watch(dir, { ignoreInitial: true, ignored })
    .on('error', (error) => warn(`Cannot watch ${dir}: ${error}`))
    .on('all', () => {
      clearTimeout(timer);
      timer = setTimeout(() => suite.repack(), SETTLE_MS);
    });
  await new Promise<void>((resolve) => watcher.on('ready', resolve));
  await suite.repack();
}
