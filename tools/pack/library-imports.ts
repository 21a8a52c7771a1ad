import type * as esbuild from 'esbuild';
import * as midp from '../../runtime/api/midp.ts';

export const LIBRARY = 'jamjar/midp';

/**
 * Stands in for the library, with its names and nothing else. esbuild checks no import from a module that is left out
 * of the bundle, so a build with this plugin is what finds a misspelt one.
 */
export const libraryNames: esbuild.Plugin = {
  name: 'library-names',
  setup(build) {
    const namespace = 'handset';
    build.onResolve({ filter: new RegExp(`^${LIBRARY}$`) }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, () => ({ contents: `export let ${Object.keys(midp)};` }));
  },
};
