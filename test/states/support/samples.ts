/**
 * The committed states. Each is NAME.state with NAME.json, which says how its run must go on. A bundled game changes
 * from release to release, so its sample also has NAME.jar.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeState, Handset } from '../../../runtime/index.ts';
import { jarHashOf } from '../../../runtime/jam/install/identity.ts';
import { parseInputScript } from '../../../tools/cli/input-script.ts';
import { assets, PACKAGE_DIR } from '../../../tools/cli/package-files.ts';
import { chooseProfile } from '../../../tools/cli/profile.ts';
import { listFixtures, readSettings } from '../../../tools/fixtures/cases.ts';

export const SAMPLES_DIR = join(PACKAGE_DIR, 'test/states/samples');
export const MIDLETS_DIR = join(PACKAGE_DIR, 'midlets');
const DEFAULT_SECONDS = { jvm: 60, suites: 10 };
/** Fractions of a fixture's run, in order of preference. */
const MOMENTS = [0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95];
/** They take each game past its menu and into play, and then play on. */
const KEYS_BEFORE = ['fire', 'soft1', 'fire', 'fire', 'fire', 'left', 'fire', 'up', 'fire', 'right'];
const KEYS_AFTER = ['down', 'fire', 'left'];

const read = (path) => new Uint8Array(readFileSync(path));
const pathOf = (name, extension) => join(SAMPLES_DIR, `${name}.${extension}`);

/** Every sample that there should be: `{ name, fixture }` or `{ name, game }`. */
export function listSamples() {
  const games = readdirSync(MIDLETS_DIR).filter((name) => existsSync(join(MIDLETS_DIR, name, 'suite.json')));
  return [
    ...listFixtures().map((fixture) => ({ name: `${fixture.kind}-${fixture.name}`, fixture })),
    ...games.map((game) => ({ name: `game-${game}`, game })),
  ];
}

/** Whether the sample exists and, if it is a fixture's, is of the fixture's present JAR. */
export function isMade({ name, fixture }) {
  if (!existsSync(pathOf(name, 'state'))) return false;
  return !fixture || describeState(read(pathOf(name, 'state'))).jarHash === jarHashOf(jarOf(fixture));
}

export function readSample({ name, fixture }) {
  const jar = fixture ? jarOf(fixture) : read(pathOf(name, 'jar'));
  return { jar, state: read(pathOf(name, 'state')), notes: JSON.parse(readFileSync(pathOf(name, 'json'), 'utf8')) };
}

export const jarOf = ({ dir }) => read(join(dir, 'suite.jar'));

/** A handset with the suite installed. `printed` is what it has written to standard output. */
export async function handsetWithJar(jar, options = {}) {
  const handset = await Handset.open({ assets, ...options });
  await handset.install([{ name: 'suite.jar', bytes: jar }]);
  const run = { handset, suiteId: handset.suites[0].id, printed: '', lastPrintedAt: 0 };
  handset.subscribe(({ kind, stream, text, at }) => {
    if (kind === 'output' && stream === 'out') Object.assign(run, { printed: run.printed + text, lastPrintedAt: at });
  });
  return run;
}

/** Loads a state on a default handset, so that all else must come from the state. */
export async function resume(jar, state) {
  const run = await handsetWithJar(jar);
  await run.handset.loadState(state, { suiteId: run.suiteId });
  return run;
}

/** Resolves to the result of the rest of a fixture's run, in the form of `expectedOf`. */
export async function finishFixture(fixture, { jar, state, notes }) {
  const run = await resume(jar, state);
  const { handset } = run;
  for (const { at, input } of inputsOf(fixture).slice(notes.inputsTaken)) handset.sendAt(at, input);
  await handset.advance(endOf(fixture) - handset.now, { stopAtEnd: true });
  return {
    screen: handset.screen,
    printed: run.printed,
    uncaught: handset.report().uncaught.map(({ exception }) => exception),
  };
}

export function expectedOf(fixture, { printed }) {
  const whole = readFileSync(join(fixture.dir, 'expected.txt'), 'utf8');
  return { printed: whole.slice(printed), uncaught: readSettings(fixture).uncaught };
}

/** Plays on from where a game's sample was taken. */
export async function finishGame(handset) {
  await play(handset, KEYS_AFTER);
  const { outcome, frames, uncaught, screenHash } = handset.report();
  return { outcome, frames, uncaught, screenHash };
}

/** @param packGame Resolves to the JAR of a bundled game. */
export async function makeSample({ name, fixture, game }, packGame) {
  const { jar, state, notes } = fixture ? await sampleFixture(fixture) : await sampleGame(await packGame(game));
  mkdirSync(SAMPLES_DIR, { recursive: true });
  if (game) writeFileSync(pathOf(name, 'jar'), jar);
  writeFileSync(pathOf(name, 'state'), state);
  writeFileSync(pathOf(name, 'json'), `${JSON.stringify(notes, null, 2)}\n`);
}

async function sampleGame(jar) {
  const { handset, suiteId } = await handsetWithJar(jar, { seed: 3 });
  await handset.launch(suiteId);
  await play(handset, KEYS_BEFORE);
  const state = handset.saveState();
  return { jar, state, notes: await finishGame(handset) };
}

/** Takes the first moment from which the rest of the run is as expected, and still has something to print if any has. */
async function sampleFixture(fixture) {
  const plain = await launchFixture(fixture);
  await plain.handset.advance(endOf(fixture), { stopAtEnd: true });
  const busyMs = plain.handset.running && plain.printed ? plain.lastPrintedAt + 1 : plain.handset.now;
  const { pixels } = plain.handset.screen;
  let silent;
  for (const moment of MOMENTS) {
    for (const isSliced of busyMs < 15 ? [true, false] : [false]) {
      const run = await launchFixture(fixture, isSliced ? sliceFor(plain.handset, busyMs) : undefined);
      await run.handset.advance(busyMs * moment, { stopAtEnd: true });
      if (!run.handset.running) continue;
      const inputsTaken = inputsOf(fixture).length - run.handset.timeline.state.inputs.length;
      const sample = {
        jar: jarOf(fixture),
        state: run.handset.saveState(),
        notes: { printed: run.printed.length, inputsTaken },
      };
      const { screen, printed } = await finishFixture(fixture, sample);
      const isSameScreen = screen.pixels.every((pixel, index) => pixel === pixels[index]);
      if (run.printed + printed !== plain.printed || !(isSameScreen || fixture.kind === 'jvm')) continue;
      if (printed !== '' || plain.printed === '') return sample;
      silent ??= sample;
    }
  }
  if (silent) return silent;
  throw new Error(`No state of ${fixture.kind}/${fixture.name} continues as its plain run does`);
}

/** The host gets control only between time slices, and a short program would fit in one. */
export const sliceFor = ({ profile }, busyMs) => Math.ceil((busyMs * profile.speed.bytecodesPerSecond) / 1000 / 30);

export async function launchFixture(fixture, slice) {
  const settings = readSettings(fixture);
  const run = await handsetWithJar(jarOf(fixture), { profile: chooseProfile(settings), locale: settings.locale });
  await run.handset.launch(run.suiteId);
  if (slice) Object.assign(run.handset.hardware.clock, { slice, fuel: slice });
  for (const { at, input } of inputsOf(fixture)) run.handset.sendAt(at, input);
  return run;
}

const inputsOf = (fixture) => parseInputScript(readSettings(fixture).input).inputs.toSorted((a, b) => a.at - b.at);
const endOf = (fixture) => (readSettings(fixture).seconds ?? DEFAULT_SECONDS[fixture.kind]) * 1000;

async function play(handset, keys) {
  for (const key of keys) {
    handset.press(key, { holdMs: 300 });
    await handset.advance(500);
  }
}
