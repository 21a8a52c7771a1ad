/** `npm run dev [-- ARGUMENTS]` serves the phone as `jamjar ARGUMENTS` does, and rebuilds whenever a source changes. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCli } from './cli.js';
import { buildLibrary } from './library.js';
import { DIST } from './publish.js';
import { buildSite } from './site.js';
import { buildSuites } from './suites.js';

// An explicit exit removes the staging folder. The signal's default action would not.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

await buildLibrary().then(buildSuites);
await Promise.all([buildCli({ watch: true }), buildSite({ outDir: join(DIST, 'site'), watch: true })]);
console.log('Watching the sources. Reload the page to see a change.');
await import(pathToFileURL(join(DIST, 'cli.js')).href);
// The command sets a status only if it failed, and then the watchers must not keep the process alive.
if (process.exitCode) process.exit();
