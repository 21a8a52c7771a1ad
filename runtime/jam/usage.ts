import * as v from 'valibot';
import { surfaceOf } from '../graphics/surface.ts';
import { checkLimit, FileError, type FileKind, readFile, writeFile } from '../kernel/jamjar-file.ts';
import type { Picture } from '../kernel/picture.ts';
import { type Changes, STORAGE_PREFIX, type Storage } from '../kernel/storage.ts';
import type { SuiteLibrary } from './install/library.ts';
import { scaleToSquare } from './screens/scale.ts';
import type { Usage } from './suite.ts';

/** The longest side of a stored picture. */
const SIDE = 160;

const side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(SIDE));

const PICTURE_FILE: FileKind<{ width: number; height: number }> = {
  name: 'picture',
  version: 1,
  header: v.object({ width: side, height: side }),
  checkSizes: (_, sizes) =>
    checkLimit(
      'A picture takes',
      sizes.reduce((sum, size) => sum + size, 0),
      SIDE * SIDE * 4,
    ),
};

/** The user's favourites, and when each suite was played and how it looked. A suite's `usage` has the present values. */
export class UsageLog {
  constructor(
    private readonly storage: Storage,
    private readonly library: SuiteLibrary,
    private readonly enqueue: (task: () => Promise<void>) => Promise<void>,
  ) {}

  setFavourite(suiteId: string, isFavourite: boolean): Promise<void> {
    return this.change(suiteId, { isFavourite });
  }

  notePlayed(suiteId: string, playedAt: number): Promise<void> {
    return this.change(suiteId, { playedAt });
  }

  /** Stores a small copy of a frame. The score lets the host tell later whether it has a better one. */
  setPicture(suiteId: string, frame: Picture, pictureScore: number): Promise<void> {
    const whole = surfaceOf(frame.width, frame.height, frame.pixels);
    const { width, height, pixels } = Math.max(whole.width, whole.height) > SIDE ? scaleToSquare(whole, SIDE) : whole;
    const file = writeFile(PICTURE_FILE, { header: { width, height }, parts: [new Uint8Array(pixels.slice().buffer)] });
    return this.change(suiteId, { pictureScore }, pictureChange(suiteId, file));
  }

  /** `null` if there is none, or it is damaged. */
  async readPicture(suiteId: string): Promise<Picture | null> {
    const file = await this.storage.read(STORAGE_PREFIX.picture + suiteId);
    if (!file) return null;
    try {
      const { header, parts } = readFile(PICTURE_FILE, file);
      const isWhole = parts.at(0)?.length === header.width * header.height * 4;
      return isWhole ? { ...header, pixels: new Int32Array(parts[0].slice().buffer) } : null;
    } catch (error) {
      if (error instanceof FileError) return null;
      throw error;
    }
  }

  /** Deletes a suite's picture, and the time when it was played. */
  clearHistory(suiteId: string): Promise<void> {
    return this.change(suiteId, { playedAt: undefined, pictureScore: undefined }, pictureChange(suiteId, null));
  }

  /** It does nothing if the suite has been removed by its turn. */
  private change(suiteId: string, changes: Usage, others?: Changes): Promise<void> {
    return this.enqueue(async () => {
      const suite = this.library.installed.entries.get(suiteId)?.suite;
      if (suite) await this.library.setUsage(suiteId, { ...suite.usage, ...changes }, others);
    });
  }
}

/** Adds what another handset knows of a suite to what this one does. The picture here stays, if there is one. */
export async function importUsage(
  library: SuiteLibrary,
  { id, usage: ours }: { id: string; usage: Usage },
  theirs: Usage,
  theirPicture: Uint8Array | undefined,
): Promise<void> {
  const takesPicture = theirPicture !== undefined && ours.pictureScore === undefined;
  const isLater = (theirs.playedAt ?? 0) > (ours.playedAt ?? 0);
  if (!takesPicture && !isLater && !theirs.isFavourite) return;
  const usage = {
    isFavourite: ours.isFavourite || theirs.isFavourite,
    playedAt: (isLater ? theirs : ours).playedAt,
    pictureScore: (takesPicture ? theirs : ours).pictureScore,
  };
  await library.setUsage(id, usage, takesPicture ? pictureChange(id, theirPicture) : undefined);
}

const pictureChange = (suiteId: string, file: Uint8Array | null): Changes =>
  new Map([[STORAGE_PREFIX.picture + suiteId, file]]);
