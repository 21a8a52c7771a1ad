import { areEqualBytes } from '../../kernel/bytes.ts';
import { jarHashOf } from '../install/identity.ts';
import type { SuiteLibrary } from '../install/library.ts';
import type { StateEntry } from './states-repository.ts';

/** One suite on one handset. */
interface Side {
  readonly library: SuiteLibrary;
  readonly suiteId: string;
}

/**
 * Adds a handset file's states of one suite to those here, with the JARs that they need. It replaces none: a state whose
 * slot is taken gets a free one. Resolves to whether any were new.
 * @param mayResume Whether a game that was left running there may carry on here, rather than wait in a slot.
 */
export async function importStates(theirs: Side, ours: Side, mayResume: boolean): Promise<boolean> {
  const { library, suiteId } = ours;
  const present = await library.states.list(suiteId);
  const files = await Promise.all(present.map((entry) => library.states.read(entry)));
  let hasAdded = false;
  for (const entry of await theirs.library.states.list(theirs.suiteId)) {
    const file = await theirs.library.states.read(entry);
    if (!file || files.some((other) => other && areEqualBytes(other, file))) continue;
    const { jarHash } = entry;
    const isFree = (entry.slot !== 'resume' || mayResume) && !(await library.states.find(suiteId, entry.slot));
    const slot = isFree ? entry.slot : await library.states.freeSlot(suiteId);
    const jar = jarHash === library.jarHashOf(suiteId) ? undefined : await jarFor(theirs.library, entry);
    await library.states.put({ suiteId, slot, jarHash }, file, jar);
    hasAdded = true;
  }
  return hasAdded;
}

/** `undefined` if the file lacks it. Its hash is checked, since a state's key is only the file's word for it. */
async function jarFor(library: SuiteLibrary, entry: StateEntry): Promise<Uint8Array | undefined> {
  const jar =
    (await library.states.readKeptJar(entry)) ?? (await library.storedJar(entry.suiteId).catch(() => null))?.bytes;
  return jar && jarHashOf(jar) === entry.jarHash ? jar : undefined;
}
