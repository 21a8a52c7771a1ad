const esbuild = require('esbuild');

/**
 * Turns TypeScript and ES modules into the CommonJS that jest loads.
 * @param {string} source
 * @param {string} sourcefile
 */
exports.process = (source, sourcefile) =>
  esbuild.transformSync(source, {
    sourcefile,
    loader: sourcefile.endsWith('.ts') ? 'ts' : 'js',
    format: 'cjs',
    target: 'node20',
    sourcemap: 'both',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': JSON.stringify(require('node:url').pathToFileURL(sourcefile).href) },
  });
