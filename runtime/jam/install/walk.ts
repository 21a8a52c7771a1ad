/** Finds the suites among files, folders and nested archives. It holds about one suite in memory at a time. */
import { contentsOf, isLastOfSeveral } from './archive-contents.ts';
import { type ByteSource, sourceOf } from './byte-source.ts';
import { diagnostic } from './diagnostic.ts';
import { describeNonArchive, headOf, otherArchiveFormat, splitKjx } from './file-kinds.ts';
import {
  areNamedAlike,
  baseName,
  folderOf,
  isDescriptor,
  kindOfName,
  pairDescriptors,
  type SuiteFile,
} from './files.ts';
import { InstallError, messageOf } from './install-error.ts';
import { INSTALL_LIMITS } from './limits.ts';
import { Allowance, listZip, openEntry, tooLarge, unzip } from './zip.ts';
import type { ZipDirectory, ZipEntry } from './zip-directory.ts';

/** One of the user's files. Its name is its path. */
export interface SourceFile extends ByteSource {
  /** Whether the user gave this very file, and not a folder around it. It is then tried whatever its name. */
  readonly isChosen: boolean;
}

/** The first three are no cause for concern. The rest may hide suites. */
export type SkipReason = 'otherFile' | 'noSuite' | 'loneDescriptor' | 'otherArchive' | 'unreadable' | 'overLimit';

export interface FoundSuite {
  readonly kind: 'suite';
  /** The JAR's path, in which an archive counts as a folder: `games/all.zip/Nokia/snake.jar`. */
  readonly path: string;
  readonly folder: string;
  readonly fileName: string;
  /** For `Handset.install`, which may yet refuse them: the JAD, if any, and then the JAR. */
  readonly files: SuiteFile[];
  /** Whether the walk finds no other suite. */
  readonly isAlone: boolean;
  /** How many suites came before this one. */
  readonly done: number;
  /** An estimate, which counts each file that may hold suites as one until it is opened. */
  readonly total: number;
}

export interface SkippedFile {
  readonly kind: 'skipped';
  readonly path: string;
  readonly reason: SkipReason;
  /** What to tell the user; `null` if a count is enough. */
  readonly error: InstallError | null;
}

export type WalkStep = FoundSuite | SkippedFile;
export type SkipCounts = Partial<Record<SkipReason, number>>;

/** A file in a folder or an archive, which has not been unpacked yet. */
interface Item {
  readonly name: string;
  readonly size: number;
  readonly isChosen: boolean;
  open(): Promise<ByteSource>;
}

/** What is left of the limits of an outermost archive, which everything inside it shares. */
interface Nest {
  readonly bytes: Allowance;
  readonly entries: Allowance;
  readonly depth: number;
  /** The innermost archive, if it holds only one JAR. */
  readonly wrapper?: string;
}

/** Iterate over it once. To stop, leave the loop. */
export class SuiteWalk implements AsyncIterable<WalkStep> {
  readonly skipped: SkipCounts = {};
  private done = 0;
  private unopened = 0;

  constructor(private readonly files: readonly SourceFile[]) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<WalkStep, void> {
    const items = this.files.map((file) => ({ ...file, open: async () => file }));
    // The first suite is held back until it is known whether there is a second.
    const held: WalkStep[] = [];
    let suites = 0;
    for await (const step of this.walk(items, null)) {
      if (step.kind === 'suite') suites++;
      held.push(step);
      if (suites !== 1) yield* held.splice(0);
    }
    yield* held.map((step) => (step.kind === 'suite' ? { ...step, isAlone: true } : step));
  }

  private async *walk(items: readonly Item[], nest: Nest | null): AsyncGenerator<WalkStep> {
    const descriptors = new Map<SuiteFile, Item>();
    const archives = items.filter(mayHoldSuite);
    for (const item of items.filter(mayDescribeSuite)) {
      // One that cannot be read stays unpaired, and fails again in its turn.
      const jad = await readDescriptor(item).catch((cause: unknown) => {
        if (isOverLimit(nest)) throw cause;
        return null;
      });
      if (jad) descriptors.set(jad, item);
    }
    const mayBeApart = (item: Item) => item.isChosen || nest?.wrapper !== undefined;
    const pairs = pairDescriptors([...descriptors.keys()], archives, 'sameFolder');
    const paired = new Set([...pairs.values()].map((jad) => descriptors.get(jad)));
    for (const [item, jad] of pairs) {
      if (!mayBeApart(item) && !areNamedAlike(jad, item)) pairs.set(item, { ...jad, isGuess: true });
    }
    const spare = [...descriptors].filter(([, item]) => !paired.has(item) && mayBeApart(item)).map(([jad]) => jad);
    const single = archives.filter((item) => !pairs.has(item) && mayBeApart(item));
    for (const [item, jad] of pairDescriptors(spare, single, 'anywhere')) {
      pairs.set(item, jad);
      paired.add(descriptors.get(jad));
    }

    this.unopened += archives.length;
    for (const item of items.filter((item) => !paired.has(item))) {
      if (mayHoldSuite(item)) this.unopened--;
      try {
        if (mayHoldSuite(item)) yield* this.open(await item.open(), item, pairs.get(item), nest);
        else yield await this.pass(item);
      } catch (cause) {
        if (isOverLimit(nest)) throw cause;
        yield this.fail(item.name, cause);
      }
    }
  }

  private async pass(item: Item): Promise<WalkStep> {
    const { name, isChosen } = item;
    if (mayDescribeSuite(item)) {
      const jad = await readDescriptor(item);
      if (!isChosen) return this.skip(name, 'loneDescriptor');
      // The installer says which JAR it needs.
      return this.found([jad]);
    }
    return this.skip(name, 'otherFile');
  }

  private async *open(
    source: ByteSource,
    item: Item,
    jad: SuiteFile | undefined,
    nest: Nest | null,
  ): AsyncGenerator<WalkStep> {
    const { name, size } = source;
    const head = await headOf(source);
    if (otherArchiveFormat(head)) throw new InstallError(907, await describeNonArchive(source));
    const fits = size <= INSTALL_LIMITS.archiveBytes;
    const directory = await listZip(source, INSTALL_LIMITS.nestEntries).catch((error: unknown) => {
      // The installer says what is wrong with a JAR, since it can tell more from the JAD.
      if (!(error instanceof InstallError) || !(item.isChosen || kindOfName(name) === 'jar')) throw error;
      if (!fits) throw kindOfName(name) === 'zip' ? error : tooLarge(name);
      return null;
    });
    if (directory && isLastOfSeveral(head, directory)) throw new InstallError(907, diagnostic('truncated', name));
    const contents = directory ? await contentsOf(source, directory, nest?.bytes) : 'jar';
    if (directory && contents === 'suites') return yield* this.enter(source, directory, item, jad, nest);
    if (contents === 'other' && !item.isChosen && kindOfName(name) !== 'jar') return yield this.skip(name, 'noSuite');
    if (!fits) throw tooLarge(name);

    const file = { name, bytes: alone(await source.read(0, size)) };
    // What a JAR inflates to counts towards its nest, and only inflating it tells how much that is.
    if (nest && directory) await unzip(sourceOf(file), nest.bytes);
    const [ownJad, jar] = splitKjx(file) ?? [undefined, file];
    const descriptor = jad ?? ownJad;
    yield this.found([...(descriptor ? [descriptor] : []), nest?.wrapper ? { ...jar, wrapper: nest.wrapper } : jar]);
  }

  private enter(
    archive: ByteSource,
    { entries }: ZipDirectory,
    { isChosen }: Item,
    jad: SuiteFile | undefined,
    outer: Nest | null,
  ): AsyncGenerator<WalkStep> {
    const nest = outer ?? nestOf(archive);
    if (nest.depth >= INSTALL_LIMITS.nestDepth)
      throw new InstallError(901, diagnostic('nestedTooDeep', archive.name, INSTALL_LIMITS.nestDepth));
    nest.entries.spend(entries.length);
    let items = entries.map((entry) => itemOf(archive, entry, nest));
    const { length } = items.filter(mayHoldSuite);
    const isWrapper = length === 1 || items.filter(({ name }) => kindOfName(name) === 'jar').length === 1;
    // If a chosen archive holds only a JAD, the user should hear which JAR is missing.
    if (length === 0 && isChosen) items = items.map((item) => ({ ...item, isChosen: kindOfName(item.name) === 'jad' }));
    // A JAD beside the archive takes the place of those inside it.
    if (jad && isWrapper) items = items.filter((item) => !isDescriptor(item));
    if (jad) items.unshift({ ...sourceOf(jad), isChosen: false, open: async () => sourceOf(jad) });
    const wrapper = isWrapper ? archive.name : undefined;
    return this.walk(items, { ...nest, depth: nest.depth + 1, wrapper });
  }

  private found(files: SuiteFile[]): FoundSuite {
    const done = this.done++;
    const total = this.done + this.unopened;
    const path = files[files.length - 1].name;
    const folder = folderOf(path);
    return { kind: 'suite', path, folder, fileName: baseName(path), files, isAlone: false, done, total };
  }

  private fail(path: string, cause: unknown): SkippedFile {
    const error =
      cause instanceof InstallError
        ? cause
        : new InstallError(907, diagnostic('unreadable', path, messageOf(cause)), { cause });
    const isOtherArchive = error.diagnostic.code === 'otherArchive';
    return this.skip(path, error.status === 901 ? 'overLimit' : isOtherArchive ? 'otherArchive' : 'unreadable', error);
  }

  private skip(path: string, reason: SkipReason, error: InstallError | null = null): SkippedFile {
    this.skipped[reason] = (this.skipped[reason] ?? 0) + 1;
    return { kind: 'skipped', path, reason, error };
  }
}

function isWorthOpening({ name, isChosen }: Item): boolean {
  return isChosen || kindOfName(name) !== null;
}

function mayHoldSuite(item: Item): boolean {
  return !isDescriptor(item) && isWorthOpening(item);
}

function mayDescribeSuite(item: Item): boolean {
  return isDescriptor(item) && isWorthOpening(item);
}

async function readDescriptor(item: Item): Promise<SuiteFile> {
  // One byte past the limit is enough for the installer to refuse it.
  return { name: item.name, bytes: alone(await (await item.open()).read(0, INSTALL_LIMITS.attributeBytes + 1)) };
}

/** A view of an archive in memory keeps all of it alive, and a message from a Worker would copy all of it. */
function alone(bytes: Uint8Array): Uint8Array {
  return bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
}

function nestOf({ name, size }: ByteSource): Nest {
  const { inflatedBytes, nestRatio, nestEntries } = INSTALL_LIMITS;
  return {
    bytes: Allowance.of(name, inflatedBytes + nestRatio * size),
    entries: new Allowance(nestEntries, () => new InstallError(901, diagnostic('tooManyEntries', name, nestEntries))),
    depth: 0,
  };
}

/** If so, nothing more of the nest may be unpacked. */
function isOverLimit(nest: Nest | null): boolean {
  return nest !== null && (nest.bytes.isExceeded || nest.entries.isExceeded);
}

function itemOf(archive: ByteSource, entry: ZipEntry, nest: Nest): Item {
  const name = `${archive.name}/${entry.path}`;
  const open = async (): Promise<ByteSource> => {
    // Only an entry that has to be inflated is held in memory.
    const isStored = entry.method === 0;
    const allowance = isStored ? nest.bytes : Allowance.of(name, INSTALL_LIMITS.nestedArchiveBytes, nest.bytes);
    const source = await openEntry(archive, entry, allowance);
    if (!source) throw new InstallError(907, diagnostic('damagedEntry', archive.name, entry.path));
    return source;
  };
  return { name, size: entry.declaredSize, isChosen: false, open };
}
