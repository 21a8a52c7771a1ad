import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';

/** `npm test` builds it first. */
const COMMAND = join(__dirname, '../../dist/cli.js');

/** The variables of a user with this data folder. Extra certificates are left out, as they slow every start of Node. */
function environmentOf(user) {
  const folders = { HOME: user, USERPROFILE: user, XDG_DATA_HOME: user, LOCALAPPDATA: user };
  return { ...process.env, ...folders, NODE_EXTRA_CA_CERTS: undefined };
}

/** util-linux's `script` lends a command a terminal. */
export const testOnTerminal = spawnSync('script', ['--version']).stdout?.includes('util-linux') ? test : test.skip;

export function attributeText(attributes) {
  const lines = Object.entries(attributes).map(([name, value]) => `${name}: ${value}\r\n`);
  return lines.join('');
}

export function suiteAttributes(attributes = {}) {
  const usual = { 'MIDlet-Name': 'Hello', 'MIDlet-Vendor': 'Us', 'MIDlet-Version': '1.0', 'MIDlet-1': 'Hi, , Main' };
  return { ...usual, 'MicroEdition-Configuration': 'CLDC-1.1', 'MicroEdition-Profile': 'MIDP-2.0', ...attributes };
}

/** The classes of a fixture in test/fixtures/suites, under another manifest. */
export function jarOf(fixture, attributes = {}) {
  const entries = unzipSync(readFileSync(join(__dirname, '../fixtures/suites', fixture, 'suite.jar')));
  const manifest = Buffer.from(attributeText(suiteAttributes(attributes)));
  return zipSync({ ...entries, 'META-INF/MANIFEST.MF': manifest }, { mtime: new Date(2007, 5, 1) });
}

/** Gives each test an empty folder to run the built command in. The user's data folder is inside it. */
export function workspace() {
  let dir = '';
  const children = [];
  beforeEach(() => {
    dir = mkdtempSync(join(tmpdir(), 'jamjar-cli-'));
  });
  afterEach(async () => {
    for (const { child, done } of children.splice(0)) {
      child.kill('SIGKILL');
      await done;
    }
    rmSync(dir, { recursive: true });
  });

  const path = (name) => join(dir, name);
  const launch = (program, args, stdin = '', variables = {}) => {
    const child = spawn(program, args, { cwd: dir, env: { ...environmentOf(path('user')), ...variables } });
    const seen = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        seen[stream] += text;
      });
    }
    child.stdin.on('error', () => {}).end(stdin);
    const done = once(child, 'close').then(([status]) => ({ status, ...seen }));
    const until = async (stream, pattern) => {
      while (!pattern.test(seen[stream])) {
        const ended = await Promise.race([once(child[stream], 'data').then(() => null), done]);
        if (ended && !pattern.test(seen[stream]))
          throw new Error(`It never printed ${pattern}: ${JSON.stringify(ended)}`);
      }
      return pattern.exec(seen[stream]);
    };
    children.push({ child, done });
    return { child, done, until };
  };
  const start = (...args) => launch(process.execPath, [COMMAND, ...args]);
  const inShell = (args) => [process.execPath, COMMAND, ...args].map((arg) => `'${arg}'`).join(' ');

  return {
    path,
    start,
    startWith: (variables, ...args) => launch(process.execPath, [COMMAND, ...args], '', variables),
    jamjar: (...args) => start(...args).done,
    withVariables: (variables, ...args) => launch(process.execPath, [COMMAND, ...args], '', variables).done,
    /** Both of the command's streams come back as `stdout`. */
    onTerminal: (typed, ...args) => launch('script', ['-qec', inShell(args), '/dev/null'], typed).done,
    /** As on a full disk: no file can grow past the size. */
    withFileLimit: (blocks, ...args) => launch('sh', ['-c', `ulimit -f ${blocks}; exec ${inShell(args)}`]).done,
    /** Standard output goes to a file, as after a shell's `>`. */
    redirectedTo: (name, ...args) => launch('sh', ['-c', `exec ${inShell(args)} > '${name}'`]).done,
    exists: (name) => existsSync(path(name)),
    read: (name) => readFileSync(path(name)),
    readJson: (name) => JSON.parse(readFileSync(path(name), 'utf8')),
    write(name, contents) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), contents);
    },
  };
}

/**
 * A workspace whose user has run the command before. A new home first installs the bundled suites, which doubles the
 * time of a command, so each test gets a copy of one home instead.
 */
export function workspaceWithHome() {
  const tools = workspace();
  let user = '';
  beforeAll(() => {
    user = mkdtempSync(join(tmpdir(), 'jamjar-user-'));
    execFileSync(process.execPath, [COMMAND, 'list'], { env: environmentOf(user) });
  });
  beforeEach(() => cpSync(user, tools.path('user'), { recursive: true }));
  afterAll(() => rmSync(user, { recursive: true }));
  return tools;
}
