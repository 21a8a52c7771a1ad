import type { DrawingPort } from './drawing.ts';
import type { RecordsPort } from './records.ts';
import type { SoundPort } from './sound.ts';
import type { SuitePort } from './suite.ts';

/**
 * All that the class library asks of the handset. Only numbers, booleans, strings, typed arrays and the ids of handles
 * cross it, and no exception does, so that it can be carried over the wall of a sandbox.
 */
export interface Platform {
  readonly suite: SuitePort;
  readonly drawing: DrawingPort;
  readonly records: RecordsPort;
  readonly sound: SoundPort;
}
