/**
 * `node write-cache.js SCRIPT URL ARGUMENT...` runs the command, and then writes the script's code cache beside it. The
 * cache holds the bytecode of every function that has run.
 */
import { writeCodeCache } from './code-cache.ts';
import { compileCommand, runCommand } from './script.ts';

const [path, url] = process.argv.splice(2, 2);
const script = compileCommand(path);
process.on('exit', () => writeCodeCache(path, script.createCachedData()));
await runCommand(script, url);
