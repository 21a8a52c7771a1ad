import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { TARBALL_NAME, writePackageTarball } from '../../pack/package-tarball.ts';
import { attempt, CommandError } from '../failure.ts';
import { toJson } from '../output-file.ts';
import { JAVA_TEMPLATE_DIR, TEMPLATE_DIR } from '../package-files.ts';
import { print } from '../terminal.ts';

const TOOLS = ['@types/jest', '@types/node', 'jest', 'typescript'] as const;
/**
 * The project keeps its own copy of Jamjar, so that it installs on any machine. Jamjar is on no registry, and a
 * dependency by version would fetch whatever a stranger has published under that name.
 */
const TARBALL_PATH = `vendor/${TARBALL_NAME}`;

export function create(dir: string, { java }: { java?: boolean }): void {
  const present = existsSync(dir) ? attempt(`read ${dir}`, () => readdirSync(dir)) : [];
  if (present.some((name) => !['.git', '.DS_Store'].includes(name))) {
    throw new CommandError(`${dir} is not empty. Name a new folder`);
  }
  const words = basename(resolve(dir)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  const name = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ');
  attempt(`write ${dir}`, () => (java ? writeJavaProject : writeScriptProject)(dir, name));
  const commands = java ? ['jamjar dev'] : ['npm install', 'npm start', 'npm test'];
  print(`Created ${name} in ${dir}. In that folder, run:`, ...commands.map((command) => `  ${command}`));
}

function writeJavaProject(dir: string, name: string): void {
  const attributes = [
    `MIDlet-Name: ${name}`,
    'MIDlet-Vendor: Me',
    'MIDlet-Version: 1.0.0',
    `MIDlet-1: ${name}, /jar.png, Game`,
  ];
  mkdirSync(dir, { recursive: true });
  cpSync(JAVA_TEMPLATE_DIR, realpathSync(dir), { recursive: true });
  writeFileSync(join(dir, 'manifest.mf'), `${attributes.join('\n')}\n`);
  writeFileSync(join(dir, '.gitignore'), 'dist/\n');
}

function writeScriptProject(dir: string, name: string): void {
  const midlets = [{ name, export: 'Game', icon: '/jar.png' }];
  mkdirSync(join(dir, 'vendor'), { recursive: true });
  cpSync(TEMPLATE_DIR, realpathSync(dir), { recursive: true });
  writePackageTarball(join(dir, TARBALL_PATH));
  writeFileSync(join(dir, 'suite.json'), toJson({ name, vendor: 'Me', version: '1.0.0', midlets }));
  writeFileSync(join(dir, 'package.json'), toJson(packageJson()));
  // npm leaves a file of this name out of a package, so the template cannot hold it.
  writeFileSync(join(dir, '.gitignore'), 'node_modules/\ndist/\n');
}

function packageJson(): object {
  const tools = TOOLS.map((tool) => [tool, manifest.devDependencies[tool]]);
  return {
    private: true,
    type: 'module',
    scripts: { start: 'jamjar dev', pack: 'jamjar pack', test: 'jest', types: 'tsc && tsc -p test' },
    jest: { preset: 'jamjar' },
    devDependencies: { ...Object.fromEntries(tools), jamjar: `file:${TARBALL_PATH}` },
  };
}
