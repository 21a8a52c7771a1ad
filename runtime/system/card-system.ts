import { COSTS } from '../kernel/costs.ts';
import type { Changes } from '../kernel/storage.ts';
import { type CardEntry, type CardState, encodeEntry, keyOf } from './card/stored-format.ts';
import type { Services } from './services.ts';

export { type CardEntry, type CardState, emptyCard, loadCard } from './card/stored-format.ts';

export const CARD_BYTES = 8 << 20;
/** What each file and directory takes besides its contents. It keeps their number to 2,048. */
const ENTRY_BYTES = 4096;

export type Attributes = Partial<Pick<CardEntry, 'readable' | 'writable' | 'hidden'>>;

const ROOT: Readonly<CardEntry> = {
  path: '',
  isDirectory: true,
  size: 0,
  lastModified: 0,
  readable: true,
  writable: true,
  hidden: false,
  data: new Uint8Array(0),
};

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A suite's memory card. It works in memory, because the calls are synchronous, and records the changes to store. */
export class CardSystem {
  /** A cache for one state, which a restore replaces. Games write single bytes, so summing each time is too slow. */
  private usageCache: { of: CardState; used: number } | null = null;

  constructor(
    private readonly services: Services,
    public state: CardState,
  ) {
    for (const key of state.unreadable) {
      services.trace.record({ kind: 'damagedStore', store: `E:/${key.slice(state.prefix.length)}`, keptAt: key });
    }
  }

  get usedBytes(): number {
    return this.usage().used;
  }

  /** What has changed since the last call. Commit it whole, and before any later changes. */
  takeChanges(): Changes {
    const { entries, unsaved } = this.state;
    const changes = new Map<string, Uint8Array | null>();
    for (const key of unsaved) {
      const entry = entries.get(key);
      changes.set(key, entry ? encodeEntry(entry) : null);
    }
    unsaved.clear();
    return changes;
  }

  /** @param path From the root, which is the empty path. */
  find(path: string): CardEntry | undefined {
    return path === '' ? ROOT : this.state.entries.get(keyOf(this.state, path));
  }

  isTaken(path: string): boolean {
    return this.find(path) !== undefined || this.state.unreadable.has(keyOf(this.state, path));
  }

  /** All that a directory holds, at any depth, in order of path. */
  within({ path }: CardEntry): CardEntry[] {
    const { entries } = this.state;
    const prefix = keyOf(this.state, path && `${path}/`);
    this.services.clock.spend(entries.size * COSTS.libraryCall);
    const keys = [...entries.keys()].filter((key) => key.startsWith(prefix));
    return keys.sort().map((key) => entries.get(key) as CardEntry);
  }

  childrenOf(directory: CardEntry): CardEntry[] {
    return this.within(directory).filter(({ path }) => this.find(parentOf(path)) === directory);
  }

  /** Makes an empty file or directory at a path that is not taken. False means that there is no room. */
  create(path: string, isDirectory: boolean): boolean {
    if (this.usedBytes + ENTRY_BYTES > CARD_BYTES) return false;
    this.put({ ...ROOT, path, isDirectory, lastModified: this.services.clock.date });
    return true;
  }

  remove(entry: CardEntry): void {
    this.usage().used -= ENTRY_BYTES + entry.size;
    this.state.entries.delete(this.touch(entry));
    this.services.clock.spend(COSTS.recordWrite);
  }

  /** Moves an entry and its contents to a path that is not in use. */
  move(entry: CardEntry, path: string): void {
    const depth = entry.path.split('/').length;
    for (const moved of [entry, ...this.within(entry)]) {
      this.remove(moved);
      this.put({ ...moved, path: [path, ...moved.path.split('/').slice(depth)].join('/') });
    }
  }

  setAttributes(entry: CardEntry, attributes: Attributes): void {
    if (entry !== ROOT) this.touch(Object.assign(entry, attributes));
  }

  /** False means that there is no room, and that nothing was written. */
  write(file: CardEntry, offset: number, bytes: Int8Array): boolean {
    const size = Math.max(file.size, offset + bytes.length);
    if (this.usedBytes + size - file.size > CARD_BYTES) return false;
    this.resize(file, size);
    file.data.set(bytes, offset);
    this.services.clock.spend(bytes.length * COSTS.element);
    return true;
  }

  resize(file: CardEntry, size: number): void {
    if (size > file.data.length || size < file.size) {
      const data = new Uint8Array(size < file.size ? size : Math.max(size, 2 * file.size));
      data.set(file.data.subarray(0, Math.min(size, file.size)));
      file.data = data;
    }
    this.usage().used += size - file.size;
    file.size = size;
    file.lastModified = this.services.clock.date;
    this.touch(file);
  }

  private put(entry: CardEntry): void {
    this.usage().used += ENTRY_BYTES + entry.size;
    this.state.entries.set(this.touch(entry), entry);
    this.services.clock.spend(COSTS.recordWrite);
  }

  /** Notes that an entry must be saved, and returns its key. */
  private touch({ path }: CardEntry): string {
    const key = keyOf(this.state, path);
    this.state.unsaved.add(key);
    return key;
  }

  private usage(): { used: number } {
    if (this.usageCache?.of !== this.state) {
      const used = [...this.state.entries.values()].reduce((sum, { size }) => sum + ENTRY_BYTES + size, 0);
      this.usageCache = { of: this.state, used };
    }
    return this.usageCache;
  }
}
