/** How save states are laid out in the handset's storage. docs/reference/storage-format.md describes it. */
import { type Changes, STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import { jarHashOf } from '../install/identity.ts';

/** Slots up to this number are the user's quick saves. A state that must be put aside gets a later one. */
export const QUICK_SLOTS = 4;

/** A slot's number, from 1, or `resume` for the state of a game that was left running. */
export type Slot = number | 'resume';

/** All that a state's key says about it. */
export interface StateEntry {
  readonly suiteId: string;
  readonly slot: Slot;
  readonly jarHash: string;
}

const STATE_KEY = new RegExp(`^${STORAGE_PREFIX.state}([^/]+)/(resume|[1-9]\\d{0,8})/([0-9a-f]{64})$`);

/** Stores each suite's states, and keeps a JAR for as long as any of them needs it. Each change is one atomic commit. */
export class StatesRepository {
  /** Rises with each change, except when a state to resume from is replaced by a newer one. */
  version = 0;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(private readonly storage: Storage) {}

  /** The states of one suite, or of all. The one to resume from comes first, and then the slots in order. */
  async list(suiteId?: string): Promise<StateEntry[]> {
    await this.lastChange;
    return this.entriesOf(suiteId);
  }

  async find(suiteId: string, slot: Slot): Promise<StateEntry | undefined> {
    return (await this.list(suiteId)).find((entry) => entry.slot === slot);
  }

  /** The first empty slot after the given one. */
  async freeSlot(suiteId: string, after = QUICK_SLOTS): Promise<number> {
    const taken = new Set((await this.list(suiteId)).map(({ slot }) => slot));
    for (let slot = after + 1; ; slot++) if (!taken.has(slot)) return slot;
  }

  /** `undefined` if the stored value is damaged. */
  read(entry: StateEntry): Promise<Uint8Array | undefined> {
    return this.storage.read(keyOf(entry));
  }

  /** The JAR that a state needs, if it is one that was kept when its suite was updated or removed. */
  readKeptJar({ suiteId, jarHash }: Omit<StateEntry, 'slot'>): Promise<Uint8Array | undefined> {
    return this.storage.read(jarKeyOf(suiteId, jarHash));
  }

  /**
   * Stores a state in the place of any that is in its slot.
   * @param jar The state's JAR, if that is not the installed one.
   */
  put(entry: StateEntry, file: Uint8Array, jar?: Uint8Array): Promise<void> {
    return this.replace(entry.suiteId, entry.slot, { entry, file, jar });
  }

  /** Moves a state to an empty slot. */
  move(from: StateEntry, slot: number, file: Uint8Array): Promise<void> {
    return this.replace(from.suiteId, from.slot, { entry: { ...from, slot }, file });
  }

  delete(suiteId: string, slot: Slot): Promise<void> {
    return this.replace(suiteId, slot, null);
  }

  /**
   * The changes that keep a suite's JAR if its states need it, for the commit that replaces or deletes that JAR.
   * @param newHash That of the JAR which takes its place, and so needs no second copy.
   */
  async changesToKeepJar(suiteId: string, newHash?: string): Promise<Changes> {
    const needed = new Set((await this.list(suiteId)).map(({ jarHash }) => jarHash));
    const changes = new Map<string, Uint8Array | null>();
    if (newHash && needed.delete(newHash)) changes.set(jarKeyOf(suiteId, newHash), null);
    const jar = needed.size > 0 && (await this.storage.read(STORAGE_PREFIX.archive + suiteId));
    const hash = jar && jarHashOf(jar);
    return hash && needed.has(hash) ? changes.set(jarKeyOf(suiteId, hash), jar) : changes;
  }

  /** The changes that delete all of a suite's states, and the JARs that were kept for them. */
  async changesToPurge(suiteId: string): Promise<Changes> {
    const keys = [...(await this.list(suiteId)).map(keyOf), ...(await this.storage.keys(jarKeyOf(suiteId, '')))];
    return new Map(keys.map((key) => [key, null]));
  }

  /** Changes take turns, since a host stores states while the handset runs on. */
  private replace(
    suiteId: string,
    emptied: Slot,
    added: { entry: StateEntry; file: Uint8Array; jar?: Uint8Array } | null,
  ): Promise<void> {
    const change = this.lastChange.then(async () => {
      const entries = await this.entriesOf(suiteId);
      const outgoing = entries.filter(({ slot }) => slot === emptied);
      if (!added && outgoing.length === 0) return;
      const staying = [...entries.filter(({ slot }) => slot !== emptied), ...(added ? [added.entry] : [])];
      const needed = staying.map(({ jarHash }) => jarKeyOf(suiteId, jarHash));
      const kept = await this.storage.keys(jarKeyOf(suiteId, ''));
      const deleted = [...outgoing.map(keyOf), ...kept.filter((key) => !needed.includes(key))];
      const changes = new Map<string, Uint8Array | null>(deleted.map((key) => [key, null]));
      if (added) {
        const jarKey = jarKeyOf(suiteId, added.entry.jarHash);
        changes.set(keyOf(added.entry), added.file);
        if (added.jar && !kept.includes(jarKey)) changes.set(jarKey, added.jar);
      }
      await this.storage.commit(changes);
      if (added?.entry.slot !== 'resume' || outgoing.length === 0) this.version++;
    });
    this.lastChange = change.catch(() => {});
    return change;
  }

  private async entriesOf(suiteId?: string): Promise<StateEntry[]> {
    const keys = await this.storage.keys(STORAGE_PREFIX.state + (suiteId === undefined ? '' : `${suiteId}/`));
    const entries = keys.sort().flatMap((key): StateEntry[] => {
      const match = STATE_KEY.exec(key);
      return match ? [{ suiteId: match[1], slot: Number(match[2]) || 'resume', jarHash: match[3] }] : [];
    });
    return entries.sort((a, b) => (Number(a.slot) || 0) - (Number(b.slot) || 0));
  }
}

function keyOf({ suiteId, slot, jarHash }: StateEntry): string {
  return `${STORAGE_PREFIX.state}${suiteId}/${slot}/${jarHash}`;
}

function jarKeyOf(suiteId: string, jarHash: string): string {
  return `${STORAGE_PREFIX.stateJar}${suiteId}/${jarHash}`;
}
