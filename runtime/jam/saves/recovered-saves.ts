import { type Saves, saveKeyOf } from '../../saves/saves.ts';
import type { RecoveredStore } from '../../system/records/recovery.ts';
import { directoryKey, storePrefix } from '../../system/records/stored-format.ts';

/** A suite's saves with a recovered store in the place of any of its name. What was set aside stays too. */
export function withRecovered(suiteId: string, present: Saves, { name, parts }: RecoveredStore): Saves {
  const prefix = saveKeyOf(suiteId, storePrefix(suiteId, name)) as string;
  // The next launch writes the directory of shared stores again, with this store in it.
  const directory = saveKeyOf(suiteId, directoryKey(suiteId));
  const saves = new Map([...present].filter(([key]) => !key.startsWith(prefix) && key !== directory));
  for (const [part, value] of parts) saves.set(prefix + part, value);
  return saves;
}
