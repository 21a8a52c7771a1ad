/** What is fuzzed. Each target corrupts one of our own files, uses it as the product would, and says how that ended. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { DataInputStream } from '../../runtime/api/midp.ts';
import { identify } from '../../runtime/audio/formats/identify.ts';
import {
  DEFAULT_PROFILE,
  decodeImage,
  FileError,
  Handset,
  ImageError,
  InstallError,
  LaunchError,
  loadMixer,
  Replay,
} from '../../runtime/index.ts';
import { assets, PACKAGE_DIR } from '../../tools/cli/package-files.ts';
import { listFixtures } from '../../tools/fixtures/cases.ts';
import { editorFiles } from '../../tools/pack/compilers/editor-files.ts';
import { Folder } from '../../tools/pack/folder.ts';
import { PackError } from '../../tools/pack/pack-error.ts';
import { readMap } from '../../tools/pack/readers/index.ts';
import { EVERY_TYPE, fileOf } from '../m3g/files.ts';
import { startM3g } from '../m3g/support.ts';
import { forge } from '../states/support/forge.ts';
import { isMade, listSamples, readSample } from '../states/support/samples.ts';
import { SMAF_FILES } from '../support/smaf.ts';
import { TWO_NOTE_IMELODY } from '../support/sounds.ts';
import { mutateBytes, mutateJson, randomFrom } from './mutate.ts';

/** The errors that the product gives for a bad file. Any other is a fault. */
const REFUSALS = [InstallError, LaunchError, ImageError, FileError, PackError];

const read = (...path) => new Uint8Array(readFileSync(join(PACKAGE_DIR, ...path)));
const filesIn = (dir, pattern) =>
  readdirSync(join(PACKAGE_DIR, dir))
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => read(dir, name));
const zip = (entries, level = 0) => zipSync(entries, { level, mtime: new Date(2007, 5, 1) });
const asJar = (bytes) => ({ name: 'game.jar', bytes });

/** A corrupted loop often never ends, and costs the host less on a slow handset. */
const SLOW = { ...DEFAULT_PROFILE, speed: { ...DEFAULT_PROFILE.speed, bytecodesPerSecond: 5_000_000 } };
const MANIFEST = 'META-INF/MANIFEST.MF';
const SUITES = listFixtures().map(({ dir }) => unzipSync(readFileSync(join(dir, 'suite.jar'))));
const GAME = unzipSync(read('test/fixtures/suites/berry-picker/suite.jar'));
const ARCHIVES = [zip(GAME), zip(GAME, 6), zip({ 'game.jar': zip(GAME), 'game.jad': GAME[MANIFEST] })];
const DESCRIPTOR = Buffer.concat([Buffer.from('MIDlet-Jar-URL: game.jar\nMIDlet-Jar-Size: 9\n'), GAME[MANIFEST]]);
const IMAGES = filesIn('test/graphics/samples', /\.(png|gif|bmp|jpg)$/);
const SOUNDS = [
  filesIn('test/audio/samples', /\.(wav|mp3|amr)$/),
  filesIn('midlets/planet-war/res/music', /\.mid$/),
  Object.values(SMAF_FILES),
  // An iMelody, a tone sequence with a block, and a Nokia ringing tone.
  [
    TWO_NOTE_IMELODY,
    Uint8Array.of(-2, 1, -3, 30, -5, 0, 69, 16, -9, 3, 81, 4, -6, 0, -7, 0),
    Buffer.from('024a3a4000858e69a44468', 'hex'),
  ],
];
const STATES = listSamples().filter((sample) => (sample.fixture || sample.game === 'micro-tank') && isMade(sample));
const MAP_DIR = 'test/pack/editor-files';
const RECORDED = asJar(read('test/samples/recorded.jar'));

async function phoneWith(...files) {
  const handset = await Handset.open({ trials: false, assets, profile: SLOW });
  await handset.install(files);
  return handset;
}

/** Draws the menu, and plays the first suite for a moment. */
async function play(handset, ms) {
  void handset.screen;
  await handset.launch(handset.suites[0]?.id);
  handset.press('fire', { delayMs: ms / 2, holdMs: 10 });
  await handset.advance(ms, { stopAtEnd: true });
  return handset.report().uncaught[0]?.exception ?? 'ran';
}

/** Corrupts a file inside its envelope and, as a forger would, gives it a checksum that fits. */
function forged(name, random) {
  const file = read('test/samples', name);
  if (random.below(10) === 0) return mutateBytes(file, random);
  const body = gunzipSync(file).subarray(0, -32);
  const lineEnd = body.indexOf('\n');
  const [line, parts] = [JSON.parse(body.subarray(0, lineEnd)), body.subarray(lineEnd + 1)];
  const inParts = parts.length > 0 && random.below(2) === 0;
  const text = JSON.stringify(inParts ? line : { ...line, header: mutateJson(line.header, random) });
  const corrupted = Buffer.concat([Buffer.from(`${text}\n`), inParts ? mutateBytes(parts, random) : parts]);
  return new Uint8Array(gzipSync(Buffer.concat([corrupted, createHash('sha256').update(corrupted).digest()])));
}

let mixer;

export const TARGETS = {
  async archive(random) {
    const handset = await phoneWith(asJar(mutateBytes(random.pick(ARCHIVES), random)));
    return random.below(8) === 0 ? play(handset, 20) : 'installed';
  },

  async descriptor(random) {
    const files = random.below(2)
      ? [asJar(ARCHIVES[0]), { name: 'game.jad', bytes: mutateBytes(DESCRIPTOR, random) }]
      : [asJar(zip({ ...GAME, [MANIFEST]: mutateBytes(GAME[MANIFEST], random) }))];
    const handset = await phoneWith(...files);
    return random.below(8) === 0 ? play(handset, 20) : 'installed';
  },

  async class(random) {
    const suite = random.pick(SUITES);
    const name = random.pick(Object.keys(suite).filter((path) => path.endsWith('.class')));
    // Most of a class file is the names in its pool. Its code is in the later half.
    const start = random.below(2) * (suite[name].length >> 1);
    const corrupted = Buffer.concat([suite[name].subarray(0, start), mutateBytes(suite[name].subarray(start), random)]);
    const handset = await phoneWith(asJar(zip({ ...suite, [name]: corrupted })));
    const outcome = await play(handset, 60);
    if (handset.running && random.below(4) === 0) {
      handset.send({ kind: 'collect' });
      await handset.advance(1);
      await handset.restore(handset.snapshot());
      await handset.advance(10);
    }
    return outcome;
  },

  image(random) {
    decodeImage(mutateBytes(random.pick(IMAGES), random));
    return 'decoded';
  },

  /** Most of the damage is inside the checksums, and so reaches the objects and the rasteriser. */
  async scene(random) {
    const { load, call, render } = await startM3g();
    const damaged = random.pick(EVERY_TYPE);
    const objects = EVERY_TYPE.map((each) =>
      each === damaged ? [...mutateBytes(Uint8Array.from(each), random)] : each,
    );
    const file = random.below(4) ? fileOf(objects) : mutateBytes(fileOf(EVERY_TYPE, { compressed: true }), random);
    let refusal = /^(IOException|IndexOutOfBoundsException: 0 )/;
    try {
      const world = load(file).find(({ javaClass }) => javaClass.name.endsWith('/World'));
      if (!world) return 'loaded';
      refusal = /^(IllegalStateException|ArithmeticException)/;
      call('Object3D', 'animate', world, 5);
      render(world, 16, 16);
      return 'rendered';
    } catch (error) {
      if (refusal.test(error.message)) return 'refused';
      throw error;
    }
  },

  async sound(random) {
    const bytes = mutateBytes(random.pick(random.pick(SOUNDS)), random);
    const identity = identify(bytes);
    if (!identity) return 'not a sound';
    if (!(identity.duration >= 0 && identity.duration < Infinity)) throw new Error(`It lasts ${identity.duration}`);
    mixer ??= await loadMixer(assets, 8000);
    const clip = { ...identity, bytes };
    const from = random.below(2) * random.below(identity.duration);
    const commands = [
      { kind: 'reset', at: 0 },
      { kind: 'play', at: 0, voice: 1, clip, from, passes: null, gain: 1 },
    ];
    const { left } = await mixer.render(commands, 0, 50);
    if (!left.every(Number.isFinite)) throw new Error('A sample is not a number');
    return 'played';
  },

  map(random) {
    const name = random.pick(['level.tmj', 'level.tmj', 'tiles.tsj', 'pool.tj']);
    const file = read(MAP_DIR, name);
    const corrupted = random.below(4)
      ? Buffer.from(JSON.stringify(mutateJson(JSON.parse(Buffer.from(file)), random)))
      : mutateBytes(file, random);
    const folder = new Folder(join(PACKAGE_DIR, MAP_DIR));
    folder.read = (path) => (path === name ? corrupted : Folder.prototype.read.call(folder, path));
    readMap(new DataInputStream(editorFiles.compile('level.tmj', folder)[0].bytes));
    return 'compiled';
  },

  async saves(random) {
    const handset = await phoneWith(RECORDED);
    await handset.saves.import(handset.suites[0].id, forged('format-1.saves', random), { anySuite: true });
    return play(handset, 20);
  },

  async backup(random) {
    const handset = await Handset.open({ trials: false, assets, profile: SLOW });
    await handset.backup.import(forged('format-1.jamjar', random));
    return play(handset, 20);
  },

  async state(random) {
    const { jar, state } = readSample(random.pick(STATES));
    const edit = (json) => mutateJson(json, random);
    const editNodes = (graph) => ({ ...graph, nodes: edit(graph.nodes) });
    const edits = random.pick([
      null,
      { setup: edit },
      { run: editNodes },
      { engine: edit },
      ...Array(4).fill({ engine: editNodes }),
    ]);
    const handset = await phoneWith(asJar(jar));
    await handset.loadState(edits ? forge(state, edits) : mutateBytes(state, random), {
      suiteId: handset.suites[0].id,
    });
    handset.press('fire', { holdMs: 10 });
    await handset.advance(20, { stopAtEnd: true });
    if (!Number.isFinite(handset.now) || Object.keys(Object.prototype).length > 0)
      throw new Error('The host has changed');
    return handset.report().uncaught[0]?.exception ?? 'ran';
  },

  async recording(random) {
    const replay = await Replay.open(forged('format-1.rec', random), [RECORDED], { assets });
    await replay.handset.advance(Math.min(100, replay.remainingMs));
    return replay.divergence ? 'diverged' : 'replayed';
  },
};

const SHARES = {
  archive: 3,
  descriptor: 2,
  class: 2,
  image: 5,
  scene: 2,
  sound: 2,
  map: 3,
  saves: 1,
  backup: 1,
  recording: 1,
  state: 2,
};
const ROTA = Object.entries(SHARES).flatMap(([target, share]) => Array(share).fill(target));

export const targetOf = (index) => ROTA[index % ROTA.length];

/** Tries the input that a seed and an index fix. It throws on a fault. */
export async function tryInput(seed, index) {
  try {
    return await TARGETS[targetOf(index)](randomFrom(randomFrom(seed).below(2 ** 32) ^ Math.imul(index, 0x85ebca6b)));
  } catch (error) {
    if (REFUSALS.some((type) => error instanceof type)) return 'refused';
    throw error;
  }
}
