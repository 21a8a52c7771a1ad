/** Installs and updates the suites that come with a release. docs/guide/installing.md gives the rules. */
import * as v from 'valibot';
import { decode, encode } from '../../kernel/charsets.ts';
import { STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import { DEFAULT_PROFILE } from '../../profiles/built-in.ts';
import type { Download } from './archives.ts';
import { readCandidate } from './candidate.ts';
import type { SuiteFile } from './files.ts';
import { messageOf } from './install-error.ts';
import type { SuiteLibrary } from './library.ts';
import { decodeRecord, encodeRecord } from './stored-format.ts';

const FORMAT = 1;

export interface BundledSuite {
  /** Stays the same from release to release. */
  readonly name: string;
  /** The JAR's SHA-256 in hexadecimal, so that a handset which has it need not load it. */
  readonly jarHash: string;
  load(): Promise<SuiteFile[]>;
  /** With this, a new handset lists the suite at once, and downloads the JAR when it is first read. */
  readonly remote?: {
    /** What `listingOf` gave for its files. */
    readonly listing: string;
    readonly download: Download;
  };
}

/** The suite's record as an install would store it, which is all that a handset needs to list the suite. */
export async function listingOf(files: readonly SuiteFile[]): Promise<string> {
  const { content } = await readCandidate(files, {});
  return decode(encodeRecord({ ...content, copy: 1, settings: {} }), 'UTF-8');
}

/** Records that a handset was given a suite, and which JAR it was last offered. It stays when the suite is removed. */
const receiptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), id: v.string(), jarHash: v.string() }),
);

/** Returns a message for each suite that could not be installed. The next call tries those again. */
export async function installBundled(
  suites: readonly BundledSuite[],
  library: SuiteLibrary,
  storage: Storage,
): Promise<string[]> {
  const problems: string[] = [];
  for (const suite of suites) {
    await installOrUpdate(suite, library, storage).catch((error: unknown) => {
      problems.push(`${suite.name} could not be installed: ${messageOf(error)}`);
    });
  }
  return problems;
}

async function installOrUpdate(suite: BundledSuite, library: SuiteLibrary, storage: Storage): Promise<void> {
  const { name, jarHash, load, remote } = suite;
  if (remote) library.archives.downloads.set(jarHash, remote.download);
  const key = STORAGE_PREFIX.bundled + name;
  const writeReceipt = (id: string): Promise<void> =>
    storage.commit(new Map([[key, encode(JSON.stringify({ format: FORMAT, id, jarHash }), 'UTF-8')]]));
  const stored = await storage.read(key);
  const receipt = stored && v.safeParse(receiptSchema, decode(stored, 'UTF-8'));
  if (receipt) {
    // An unreadable receipt may come from a later release, so it is left alone.
    if (!receipt.success || receipt.output.jarHash === jarHash) return;
    const installed = library.jarHashOf(receipt.output.id);
    // The user has removed the suite. A reinstall would use this JAR, so later releases must recognise it as bundled.
    if (installed === undefined) return writeReceipt(receipt.output.id);
    // The user has put another build in its place.
    if (installed !== receipt.output.jarHash && installed !== jarHash) return;
  } else if (remote) {
    const record = decodeRecord(encode(remote.listing, 'UTF-8'));
    const id = typeof record === 'object' && (await library.listBeforeDownload(record));
    if (id) return writeReceipt(id);
  }

  // Suites stay installed when the user changes the profile, so the current profile must not refuse any.
  const files = await load();
  let result = await library.install(files, DEFAULT_PROFILE);
  if (result.kind === 'clash' && receipt) {
    if (result.relation === 'older' || result.installed.id !== receipt.output.id) return;
    result = await library.install(files, DEFAULT_PROFILE, { onClash: 'update' });
  }
  const { id } = result.kind === 'clash' ? result.installed : result.suite;
  await writeReceipt(id);
}
