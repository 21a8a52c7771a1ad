/** The files that ship with the command. The build puts this module two folders deep, as it is here. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Assets } from '../../runtime/index.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const PACKAGE_DIR = ROOT;
export const COMMAND_PATH = join(ROOT, 'dist/cli.js');
export const HOME_SALVAGE_PATH = join(ROOT, 'dist/cli/home-salvage.js');
export const SURVEY_SUITE_PATH = join(ROOT, 'dist/cli/survey-suite.js');
export const SITE_DIR = join(ROOT, 'dist/site');
export const SUITES_DIR = join(ROOT, 'dist/suites');
export const API_JAR_PATH = join(ROOT, 'dist/jamjar-api.jar');
export const READERS_DIR = join(ROOT, 'tools/pack/readers');
export const TEMPLATE_DIR = join(ROOT, 'tools/pack/template');
export const JAVA_TEMPLATE_DIR = join(ROOT, 'tools/pack/java/template');

export const assets: Assets = { read: (path) => new Uint8Array(readFileSync(join(ROOT, 'assets', path))) };
