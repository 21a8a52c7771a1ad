import type * as esbuild from 'esbuild';
import * as midp from '../../runtime/api/midp.ts';

export const LIBRARY = 'jamjar/midp';

/**
 * Replaces the library with a stub that has only its names. esbuild does not check imports from a module left out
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
