import {
  type BackupContents,
  type BackupImport,
  decodeImage,
  type Export,
  type Handset,
  ImageError,
  type InstalledSuite,
  type KeptSaves,
  type SuiteSettings,
} from '../../../runtime/index.ts';
import { type Frame, toFrame } from '../../shared/frame.ts';
import type { LibraryApi, LibrarySuite, ListingUpdate, Refusal, SavesInfo } from '../library-protocol.ts';
import type { PickedFile } from '../walk-protocol.ts';
import { sourcesOf } from './picked-sources.ts';
import { refusalOf } from './refusal.ts';
import type { SiteSuites } from './site-suites.ts';

/** The page shows dozens at once. */
const MAX_ICON_PIXELS = 256 * 256;

/** The suites and saves of whichever handset is switched on. */
export class Library implements LibraryApi {
  private seen: (readonly InstalledSuite[])[] = [];
  private changes = 0;
  private readonly sent = new WeakSet<InstalledSuite>();

  constructor(
    private readonly handset: () => Handset,
    private readonly bundled: SiteSuites,
  ) {}

  get version(): number {
    const { suites, saves } = this.handset();
    const lists = [suites, saves.removedSuites];
    if (lists.some((list, index) => list !== this.seen[index])) this.changes++;
    this.seen = lists;
    return this.changes;
  }

  get hasOwnSuites(): boolean {
    return this.handset().suites.some((suite) => !this.bundled.catalog.some(({ name }) => name === suite.name));
  }

  async list(): Promise<ListingUpdate> {
    const { suites, saves } = this.handset();
    const changed = suites.filter((suite) => !this.sent.has(suite));
    for (const suite of changed) this.sent.add(suite);
    const names = this.bundled.catalog.map(({ name }) => name);
    return {
      ids: suites.map(({ id }) => id),
      changed: changed.map((suite) => this.describe(suite)),
      removed: saves.removedSuites.map((suite) => this.describe(suite)),
      absent: names.filter((name) => !suites.some((suite) => suite.name === name)),
    };
  }

  async readPicture(id: string): Promise<{ frame: Frame; isIcon: boolean } | null> {
    const { suites, usage } = this.handset();
    const suite = suites.find((each) => each.id === id);
    const picture = suite?.usage.pictureScore === undefined ? null : await usage.readPicture(id);
    const frame = picture ? toFrame(picture) : suite?.icon && decodeIcon(suite.icon);
    return frame ? { frame, isIcon: !picture } : null;
  }

  setFavourite(id: string, isFavourite: boolean): Promise<void> {
    return this.handset().usage.setFavourite(id, isFavourite);
  }

  clearHistory(id: string): Promise<void> {
    return this.handset().usage.clearHistory(id);
  }

  launch(id: string, midlet: number): Promise<Refusal | null> {
    return this.handset()
      .launch(id, { midlet })
      .then(() => null, refusalOf);
  }

  remove(id: string, purge: boolean): Promise<void> {
    return this.handset().remove(id, { purge });
  }

  setSettings(id: string, settings: SuiteSettings): Promise<Refusal | null> {
    return this.handset()
      .setSettings(id, settings)
      .then(() => null, refusalOf);
  }

  async chooseAgain(id: string): Promise<void> {
    await this.handset().chooseAgain(id);
  }

  readJar(id: string): Promise<Uint8Array> {
    return this.handset().readJar(id);
  }

  readBundledJar(name: string): Promise<Uint8Array> {
    return this.bundled.readJar(name);
  }

  async describeSaves(id: string): Promise<SavesInfo> {
    const { saves } = this.handset();
    return { hasSaves: await saves.has(id), kept: await saves.listKept(id) };
  }

  listKept(id: string): Promise<KeptSaves[]> {
    return this.handset().saves.listKept(id);
  }

  exportSaves(id: string): Promise<Export> {
    return this.handset().saves.export(id);
  }

  convertSaves(id: string, files: readonly PickedFile[]): Promise<Uint8Array | Refusal> {
    return this.handset().saves.convert(id, sourcesOf(files)).catch(refusalOf);
  }

  checkSaves(id: string, file: Uint8Array): Promise<{ otherOwner?: string }> {
    return this.handset().saves.checkImport(id, file, { anySuite: true });
  }

  async importSaves(id: string, file: Uint8Array): Promise<void> {
    await this.handset().saves.import(id, file, { anySuite: true });
  }

  exportKept(id: string, keptId: string): Promise<Export> {
    return this.handset().saves.exportKept(id, keptId);
  }

  async returnToKept(id: string, keptId: string): Promise<void> {
    await this.handset().saves.returnTo(id, keptId);
  }

  discardKept(id: string, keptId: string): Promise<void> {
    return this.handset().saves.discardKept(id, keptId);
  }

  exportHandset(preferences: unknown): Promise<Export> {
    return this.handset().backup.export({ preferences });
  }

  compareHandset(file: Uint8Array): Promise<BackupContents> {
    return this.handset().backup.compare(file);
  }

  importHandset(file: Uint8Array, replaceSaves: boolean): Promise<BackupImport> {
    return this.handset().backup.import(file, { replaceSaves });
  }

  private describe(suite: InstalledSuite): LibrarySuite {
    const { id, name, title, fileName, vendor, version, jarBytes, choice, settings, usage, attributes, midlets } =
      suite;
    const profile = this.handset().profileOf(suite);
    return {
      id,
      name,
      title,
      fileName,
      vendor,
      version,
      jarBytes,
      choice,
      settings,
      usage,
      description: attributes.get('MIDlet-Description') ?? '',
      midlets: midlets.map((midlet) => midlet.name),
      handset: { name: profile.name, ...profile.screen },
    };
  }
}

function decodeIcon(file: Uint8Array): Frame | null {
  try {
    return toFrame(decodeImage(file, MAX_ICON_PIXELS), true);
  } catch (error) {
    if (error instanceof ImageError) return null;
    throw error;
  }
}
