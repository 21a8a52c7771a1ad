import type { Handset } from '../../../runtime/index.ts';

/** Installs one handset's suite on another, or updates it there. A new copy gets its settings, and never its saves. */
export async function copySuite(suiteId: string, from: Handset, to: Handset): Promise<{ id: string; isNew: boolean }> {
  const files = await from.readSuiteFiles(suiteId);
  let result = await to.install(files);
  while (result.kind === 'clash')
    result = await to.install(files, { onClash: result.isDifferentSuite ? 'keep-both' : 'update' });
  const original = from.suites.find(({ id }) => id === suiteId);
  const { id } = result.suite;
  if (result.kind === 'installed' && original) await to.setSettings(id, original.settings);
  return { id, isNew: result.kind !== 'unchanged' };
}
