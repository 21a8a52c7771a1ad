import type { DrawingPort } from './drawing.ts';
import type { RecordsPort } from './records.ts';
import type { SoundPort } from './sound.ts';
import type { SuitePort } from './suite.ts';

/**
 * Everything that the class library needs from the handset. Only numbers, booleans, strings, typed arrays and handle
 * ids pass through it, and no exceptions, so that it also works across the sandbox boundary.
 */
export interface Platform {
  readonly suite: SuitePort;
  readonly drawing: DrawingPort;
  readonly records: RecordsPort;
  readonly sound: SoundPort;
}
