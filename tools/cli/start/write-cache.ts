/**
 * `node write-cache.js SCRIPT URL ARGUMENT...` runs the command, and then writes the script's code cache beside it. The
 * cache holds the bytecode of every function that has run.
 */
import { writeFileSync } from 'node:fs';
import { compileCommand, runCommand } from './script.ts';

const [path, url] = process.argv.splice(2, 2);
const script = compileCommand(path);
process.on('exit', () => writeFileSync(`${path}.cache`, script.createCachedData()));
await runCommand(script, url);
