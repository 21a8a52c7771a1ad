import { create } from 'tar';
import manifest from '../../package.json' with { type: 'json' };
import { PACKAGE_DIR } from '../cli/package-files.ts';

/** The name that `npm pack` would give it. */
export const TARBALL_NAME = `${manifest.name}-${manifest.version}.tgz`;

/** Source maps are half of the package's size, and only Jamjar's own developers need them. */
const SOURCE_MAP = /\.(js|css)\.map$/;

/** Writes this copy of Jamjar as a tarball that npm can install. */
export function writePackageTarball(file: string): void {
  const filter = (path: string, stats: object): boolean => {
    // npm does not extract hard links, and pnpm links all the files that have the same contents.
    Object.assign(stats, { nlink: 1 });
    return !SOURCE_MAP.test(path);
  };
  const paths = ['package.json', 'LICENSE', 'README.md', ...manifest.files];
  create({ file, cwd: PACKAGE_DIR, prefix: 'package', gzip: true, portable: true, sync: true, filter }, paths);
}
