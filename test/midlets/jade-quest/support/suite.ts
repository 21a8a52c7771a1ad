import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { packSuite } from 'jamjar';
import { DataInputStream, Random } from 'jamjar/midp';
import { AnimationSheet, readMap } from 'jamjar/readers';
import { newGame, Progress } from '../../../../midlets/jade-quest/src/rules/progress.ts';
import { World } from '../../../../midlets/jade-quest/src/rules/world.ts';

export const SUITE_DIR = join(__dirname, '../../../../midlets/jade-quest');
export const STILL = { dx: 0, dy: 0 };

/** The packed suite, its files, and a library of them for running the rules outside the sandbox. */
export async function packGame(dir = SUITE_DIR) {
  const suite = await packSuite(dir);
  const files = unzipSync(suite.jar);
  const json = (path) => JSON.parse(new TextDecoder().decode(files[path]));
  const names = ['hero', 'items', 'monsters', 'events', 'quests', 'areas', 'shop'];
  const library = {
    data: Object.fromEntries(names.map((name) => [name, json(`data/${name}.json`)])),
    map: (name) => readMap(new DataInputStream(files[`maps/${name}.map`])),
    sheet: (name) => new AnimationSheet(new DataInputStream(files[`sprites/${name}.ani`])),
  };
  /** A saved game: a new one, moved to a place and with some changes. */
  const saved = (area, at, { counts = {}, ...changes } = {}) => {
    const fresh = newGame(library.data);
    return { ...fresh, place: { area, at }, ...changes, counts: { ...fresh.counts, prologue: 1, ...counts } };
  };
  const world = (...where) => new World(library, new Progress(library.data, saved(...where)), new Random(1));
  return { suite, files, json, library, saved, world };
}
