#!/usr/bin/env node
/** This is dist/cli.js. */
import { fileURLToPath } from 'node:url';
import { readCodeCache } from './code-cache.ts';
import { compileCommand, runCommand } from './script.ts';

/** The build defines this, as a path from `dist`. */
declare const SCRIPT_PATH: string;

const url = new URL(SCRIPT_PATH, import.meta.url);
const path = fileURLToPath(url);
await runCommand(compileCommand(path, readCodeCache(path)), url.href);
