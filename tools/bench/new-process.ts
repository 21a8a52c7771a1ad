import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { NODE_MODULE_BUNDLE } from '../build/node-bundle.js';
import { stagingDir } from '../build/publish.js';

const staging = stagingDir();

/**
 * Calls an exported function in a new process, bundled as the command is. In this process, the TypeScript loader and
 * earlier timings have changed how V8 optimises. The arguments and the result are passed as JSON.
 *
 * @param file The function's module, in this folder.
 */
export async function callInNewProcess<Args extends unknown[], Result>(
  file: string,
  { name }: (...args: Args) => Promise<Result>,
  ...args: Args
): Promise<Result> {
  const outfile = join(staging, 'alone.mjs');
  const contents = `import { ${name} } from './${file}';
    console.log(JSON.stringify(await ${name}(...${JSON.stringify(args)})));`;
  await build({
    ...NODE_MODULE_BUNDLE,
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    define: { 'import.meta.url': JSON.stringify(import.meta.url) },
    outfile,
  });
  return JSON.parse(execFileSync(process.execPath, [outfile], { encoding: 'utf8' }));
}
