/** Saves that are one word, so that a test can tell whose they are. */
import { readSavesFile } from '../../runtime/saves/saves-file.ts';

/** Writes them as the suite would, so that no copy of the earlier ones is kept. */
export const markSaves = ({ storage }, suiteId, mark) =>
  storage.commit(new Map([[`card/${suiteId}/mark`, Buffer.from(mark)]]));

export const markIn = ({ file }) => Buffer.from(readSavesFile(file).saves.get('card/mark') ?? '').toString();

export const markOf = async ({ saves }, suiteId) => markIn(await saves.export(suiteId));
