/** npm runs this before it packs the package or installs it from git, and also for a link to an installed copy. */
import { existsSync } from 'node:fs';

// An installed copy is built already, and has no sources.
if (existsSync(new URL('main.js', import.meta.url))) await import('./main.js');
