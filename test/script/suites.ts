import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as midp from '../../runtime/api/midp.ts';
import { Handset } from '../../runtime/index.ts';
import { chooseProfile } from '../../tools/cli/profile.ts';
import { packSuite } from '../../tools/pack/pack-suite.ts';
import { assets } from '../support/assets.ts';

const packed = new Map();

/** The files of one of the suites in test/script/suites. */
export async function suiteNamed(name) {
  if (!packed.has(name)) packed.set(name, (await packSuite(join(__dirname, 'suites', name))).files);
  return packed.get(name);
}

/** The files of a suite whose `startApp` is this code, which begins on line 3 of src/main.ts. */
export async function suiteThatRuns(code, otherFiles = {}, name = 'Test') {
  const dir = mkdtempSync(join(tmpdir(), 'jamjar-'));
  const files = {
    'suite.json': JSON.stringify({ name, vendor: 'Jamjar', version: '1.0.0', midlets: [{ name, export: 'Main' }] }),
    'src/main.ts': `import { ${Object.keys(midp)} } from 'jamjar/midp';
      export class Main extends MIDlet { pauseApp() {} destroyApp() {} async startApp() {
      ${code}\n} }`,
    ...otherFiles,
  };
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content);
    }
    return (await packSuite(dir)).files;
  } finally {
    rmSync(dir, { recursive: true });
  }
}

export async function handsetWithFiles(files, { device, ...options } = {}) {
  const handset = await Handset.open({ assets, profile: chooseProfile({ device }), ...options });
  await handset.install(files);
  return handset;
}

/** Launches a handset's newest suite. `lines` fills with what it prints. */
export async function launch(handset, suite = handset.suites[0]) {
  const lines = [];
  handset.subscribe((event) => event.kind === 'output' && lines.push(event.text.trimEnd()));
  await handset.launch(suite.id);
  return lines;
}

/** Runs some code as a MIDlet's `startApp`. */
export async function run(code, { files, ms = 1000, ...options } = {}) {
  const handset = await handsetWithFiles(await suiteThatRuns(code, files), options);
  const lines = await launch(handset);
  await handset.advance(ms, { stopAtEnd: true });
  return { handset, lines, ...handset.report() };
}
