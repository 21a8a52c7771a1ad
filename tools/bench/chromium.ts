import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
/** DNS resolution is disabled, so Chromium can reach only the loopback address. */
const FLAGS = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/** The browser of the benchmarks and the tests. */
export function launchChromium(flags: readonly string[] = []): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its executable.');
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}
