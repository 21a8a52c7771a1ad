import type { Assets } from '../kernel/assets.ts';
import type { Clock } from '../kernel/clock.ts';
import type { Heap } from '../kernel/heap.ts';
import type { Profile } from '../kernel/profile.ts';
import type { Trace } from '../kernel/trace.ts';
import type { Handles } from './handles.ts';

/** What the parts of the system share while a suite runs. */
export interface Services {
  readonly profile: Profile;
  readonly clock: Clock;
  readonly heap: Heap;
  readonly handles: Handles;
  readonly assets: Assets;
  readonly trace: Trace;
}
