/** See docs/internals/architecture.md. Within runtime/, a folder imports only from the rows below its own. */
const RUNTIME_LAYERS = [
  ['index\\.ts', 'debug\\.ts'],
  ['replay\\.ts'],
  ['handset\\.ts'],
  ['inspector/', 'rewind/'],
  ['jam/'],
  ['recording/', 'states/'],
  ['analysis/', 'saves/', 'settings/'],
  ['profiles/'],
  ['classlib/'],
  ['jvm/'],
  ['script/'],
  ['system/'],
  ['api/'],
  ['graphics/', 'audio/'],
  ['kernel/'],
];

/** The folders whose code runs on the handset, as anyone's suite would. */
const SUITE_CODE = '^(midlets/[^/]+/(?=src/)|tools/(?:pack/template|bench/action)/(?=src/)|tools/pack/readers/)';
const SUITE_IMPORTS = '^(runtime/api/midp|tools/pack/readers/index)\\.ts$';

/** @param {string[]} parts */
const inRuntime = (parts) => `^runtime/(${parts.join('|')})`;

/**
 * @param {string} name
 * @param {string} comment
 * @param {object} from
 * @param {object} to
 */
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    ...RUNTIME_LAYERS.slice(1).map((layer, above) =>
      forbid(
        'imports-point-down',
        'A layer of the runtime knows nothing of the layers above it.',
        { path: inRuntime(layer) },
        { path: inRuntime(RUNTIME_LAYERS.slice(0, above + 1).flat()) },
      ),
    ),
    forbid(
      'every-file-has-a-layer',
      'Add a new folder of the runtime to RUNTIME_LAYERS.',
      {},
      { path: '^runtime/', pathNot: inRuntime(RUNTIME_LAYERS.flat()) },
    ),
    forbid(
      'api-imports-only-itself',
      'The same source runs inside the sandbox.',
      { path: '^runtime/api/' },
      { pathNot: '^runtime/api/' },
    ),
    forbid(
      'tools-use-the-public-api',
      'Import runtime/index.ts, runtime/debug.ts for a debugger, runtime/api/midp.ts for what suites see, or one of the two small files that must load without the rest.',
      {
        path: '^tools/',
        pathNot: [
          '^tools/assets/',
          '^tools/bench/hand-written-drawing',
          '^tools/pack/java/',
          '^tools/pack/template/test/',
          SUITE_CODE,
        ],
      },
      { path: '^runtime/', pathNot: '^runtime/(index|debug|api/midp|settings/table|kernel/checksummed-storage)\\.ts$' },
    ),
    forbid(
      'hosts-meet-in-shared',
      'What both the command and the page use belongs in tools/shared.',
      { path: '^tools/(cli|web|shared)/' },
      { path: '^tools/(cli|web)/', pathNot: '^tools/$1/' },
    ),
    forbid(
      'asset-compilers-know-only-formats',
      'They write the files that graphics/ and audio/ read, and share the definitions of those formats.',
      { path: '^tools/assets/' },
      { path: '^runtime/', pathNot: inRuntime(['graphics/', 'audio/', 'kernel/']) },
    ),
    forbid(
      'runtime-knows-no-node',
      'What the runtime needs of a host comes through a port in runtime/kernel.',
      { path: '^runtime/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'runtime-knows-no-tools',
      'Hosts and tests use the runtime, never the other way.',
      { path: '^runtime/' },
      { path: '^(tools|test)/' },
    ),
    forbid(
      'suites-have-no-privilege',
      'A suite imports its own files, jamjar/midp and jamjar/readers.',
      { path: SUITE_CODE },
      { pathNot: ['^$1', SUITE_IMPORTS] },
    ),
    forbid(
      'suites-import-jamjar-by-name',
      'A relative path would copy the library into the suite.',
      { path: SUITE_CODE },
      { path: SUITE_IMPORTS, dependencyTypes: ['local'] },
    ),
    forbid(
      'games-have-no-cycles',
      'Authors copy these games. Give the lower file a small interface for what it needs from the higher one.',
      { path: '^(midlets|tools/pack/template)/' },
      { circular: true },
    ),
    forbid('imports-resolve', 'No other rule can check an import that is not found.', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['jamjar-source', 'import', 'require', 'default'],
    },
  },
};
