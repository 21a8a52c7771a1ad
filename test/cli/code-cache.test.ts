import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { workspace } from './workspace.ts';

const ROOT = join(__dirname, '../..');
const { path, read, write } = workspace();

/** Makes `vm.Script` say what became of its cache. */
const SPY = `
  const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(source, { cachedData, ...options }) {
      super(source, { cachedData, ...options });
      console.error(cachedData && !this.cachedDataRejected ? 'cached' : 'compiled');
    }
  };`;

let script;
let cache;

beforeEach(() => {
  cpSync(join(ROOT, 'dist/cli.js'), path('dist/cli.js'));
  cpSync(join(ROOT, 'package.json'), path('package.json'));
  symlinkSync(join(ROOT, 'node_modules'), path('node_modules'), 'junction');
  mkdirSync(path('dist/cli'));
  [script] = /command-\w+\.js/.exec(read('dist/cli.js').toString());
  for (const name of readdirSync(join(ROOT, 'dist/cli')).filter((name) => name.startsWith(script))) {
    cpSync(join(ROOT, 'dist/cli', name), path(`dist/cli/${name}`));
    if (name.includes(process.version)) cache = `dist/cli/${name}`;
  }
});

/** Lists the handsets with the copy of the command, after running some code in its process. */
function devicesAfter(code = '') {
  write('first.cjs', SPY + code);
  return spawnSync(process.execPath, ['-r', path('first.cjs'), path('dist/cli.js'), 'devices'], { encoding: 'utf8' });
}

const worksAfter = (how) => ({ status: 0, stdout: expect.stringContaining('nokia'), stderr: `${how}\n` });

test('a copy of the command in another folder starts from its cache', () => {
  expect(devicesAfter()).toMatchObject(worksAfter('cached'));
});

test.each(['version', 'platform', 'arch'])('a Node of another %s does not use the cache', (name) => {
  const pretend = `Object.defineProperty(process, '${name}', { value: process.${name} + '0' });`;
  expect(devicesAfter(pretend)).toMatchObject(worksAfter('compiled'));
});

test('a damaged cache is not used', () => {
  write(cache, read(cache).fill(0, 3000, 7000));
  expect(devicesAfter()).toMatchObject(worksAfter('compiled'));
});

test('the command works without its cache', () => {
  rmSync(path(cache));
  expect(devicesAfter()).toMatchObject(worksAfter('compiled'));
});

test('a stack trace names the script in the package, and not the folder that it was built in', () => {
  const { stderr } = devicesAfter('process.stdout.write = () => { throw new Error("Broken"); };');
  expect(stderr).toContain(`(dist/cli/${script}:`);
});
