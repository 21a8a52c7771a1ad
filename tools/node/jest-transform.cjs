const url = require('node:url');
const esbuild = require('esbuild');

/**
 * esbuild makes each export a getter, which slows a pixel loop that uses an imported constant. This footer replaces the
 * getters with their values once the module has run. A module that imports it in a cycle keeps the getters.
 */
const PLAIN_EXPORTS = "module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });";
const CONSTANT_EXPORT = /^export (const|function|class) /m;
/** A variable may be assigned later, and a re-export may come from a module that has not finished running. */
const LIVE_EXPORT = /\bexport\s*(let\b|var\b|\*|\{)/;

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
    define: { 'import.meta.url': JSON.stringify(url.pathToFileURL(sourcefile).href) },
    footer: CONSTANT_EXPORT.test(source) && !LIVE_EXPORT.test(source) ? PLAIN_EXPORTS : '',
  });
