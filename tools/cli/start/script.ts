/** The command is bundled as one script, because Node 20 can give V8 a code cache for a script but not for a module. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { Script } from 'node:vm';

/** A cache keeps the file name that stack traces show, so that name is the script's path within the package. */
export function compileCommand(path: string, cachedData?: Buffer): Script {
  return new Script(readFileSync(path, 'latin1'), { filename: `dist/cli/${basename(path)}`, cachedData });
}

/**
 * The script's value is the function that tools/build/cli.js wraps the bundle in.
 * @param url What the script takes for its `import.meta.url`.
 */
export function runCommand(script: Script, url: string): Promise<void> {
  const { main } = script.runInThisContext()(createRequire(url), url, (name: string) => import(name));
  return main();
}
