import { isBuiltin } from 'node:module';
import { join, posix, relative, sep } from 'node:path';
import * as esbuild from 'esbuild';
import { READERS_DIR } from '../cli/package-files.ts';
import { MAIN_PATH, SCRIPT_PATH } from './attributes.ts';
import { LIBRARY, libraryNames } from './library-imports.ts';
import { PackError } from './pack-error.ts';
import { SUITE_JSON, type SuiteJson } from './suite-json.ts';

export interface Script {
  code: string;
  sourceMap: string;
  warnings: string[];
}

/** @param dir The suite's folder, with no link in its path. */
export async function bundleScript(dir: string, { midlets }: SuiteJson): Promise<Script> {
  const exported = [...new Set(midlets.map((midlet) => midlet.export))];
  const describe = ({ text: fault, location }: esbuild.Message): string => {
    const hint = location?.suggestion ? `. Did you mean ${location.suggestion}?` : '';
    const text = fault
      .replace(`"handset:${LIBRARY}"`, LIBRARY)
      .replace(/^No matching export in (jamjar\/midp) for import "(.+)"$/, `$1 exports no $2${hint}`);
    if (!location) return text;
    if (location.file !== SUITE_JSON) return `${location.file}:${location.line}:${location.column + 1}: ${text}`;
    const name = exported[location.line - 1];
    const index = midlets.findIndex((midlet) => midlet.export === name);
    return `${SUITE_JSON}: midlets[${index}].export: ${MAIN_PATH} exports no class named ${name}`;
  };

  const build = (...plugins: esbuild.Plugin[]) =>
    esbuild
      .build({
        absWorkingDir: dir,
        // A line for each export, so that an error's line tells which is missing.
        stdin: {
          contents: exported.map((name) => `export { ${name} } from './${MAIN_PATH}';`).join('\n'),
          sourcefile: SUITE_JSON,
          resolveDir: dir,
        },
        outfile: SCRIPT_PATH,
        write: false,
        bundle: true,
        format: 'cjs',
        platform: 'neutral',
        mainFields: ['module', 'main'],
        target: 'es2022',
        supported: { 'dynamic-import': false },
        // A tsconfig.json in a folder above would make the result depend on the suite's location.
        tsconfigRaw: {},
        minify: true,
        keepNames: true,
        charset: 'utf8',
        sourcemap: 'external',
        sourcesContent: false,
        logLevel: 'silent',
        plugins,
      })
      .catch((failure: esbuild.BuildFailure) => {
        throw failure.errors ? new PackError(...failure.errors.map(describe)) : failure;
      });
  const { warnings } = await build(libraryNames, resolveImports);
  const { outputFiles } = await build(resolveImports);

  const [map, code] = [true, false].map(
    (isMap) => outputFiles.find(({ path }) => path.endsWith('.map') === isMap)?.text ?? '',
  );
  return { code, sourceMap: withPortablePaths(map, dir), warnings: warnings.map(describe) };
}

const resolveImports: esbuild.Plugin = {
  name: 'suite-imports',
  setup(build) {
    const refuse = (text: string): esbuild.OnResolveResult => ({ errors: [{ text }] });
    build.onResolve({ filter: /./ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData === resolveImports) return undefined;
      if (path === LIBRARY) return { external: true };
      if (path === 'jamjar/readers') return { path: join(READERS_DIR, 'index.ts') };
      if (/^jamjar($|\/)/.test(path)) return refuse(`A suite can import jamjar/midp and jamjar/readers, not ${path}`);
      if (isBuiltin(path)) return refuse(`${path} is a module of Node, which a suite cannot use on the handset`);
      const found = await build.resolve(path, { kind, importer, resolveDir, pluginData: resolveImports });
      if (found.errors.length > 0 || found.external) return refuse(`There is no module named ${path}`);
      // Return only the path, because esbuild would also apply "type" and "sideEffects" in any package.json above the
      // suite.
      return { path: found.path, sideEffects: !found.path.startsWith(READERS_DIR) };
    });
  },
};

/** Names files outside the suite by their import paths, which are the same on every computer. */
function withPortablePaths(sourceMap: string, dir: string): string {
  const map: { sources: string[] } = JSON.parse(sourceMap);
  const readers = `${relative(dir, READERS_DIR).replaceAll(sep, posix.sep)}/`;
  const sources = map.sources
    .map((url) => decodeURIComponent(url))
    .map((path) => (path.startsWith(readers) ? `jamjar/readers/${path.slice(readers.length)}` : path))
    .map((path) => path.replace(/^.*node_modules\//, 'node_modules/'));
  return JSON.stringify({ ...map, sources });
}
