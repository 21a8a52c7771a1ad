import { platform } from '../../api/core/context.ts';
import { exception } from '../../jvm/binding/helpers.ts';

/** The suite's file that a maker's class was given, as a path or as a `resource:` address. */
export function readSoundFile(locator: string): Uint8Array {
  const { suite } = platform();
  const path = locator.replace(/^resource:\/*/i, '');
  if (path.includes('://')) suite.denied(locator);
  const bytes = suite.readResource(path);
  if (!bytes) throw exception('IOException', `The suite has no file ${locator}`);
  return bytes;
}
