/** npm runs this before it packs the package or installs it from git, and also for a link to an installed copy. */
import { existsSync } from 'node:fs';

// An installed copy is built already, and has no sources.
if (existsSync(new URL('main.js', import.meta.url))) {
  // These commands do not install the build's packages first, so a fresh clone has none.
  if (['pack', 'publish'].includes(process.env.npm_command ?? '')) await import('./ensure-packages.js');
  if (!process.exitCode) await import('./main.js');
}
