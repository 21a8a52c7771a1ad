/** How `jamjar dev` and the page tell each other about its suite. The paths are relative to the page. */
import type { TraceEvent } from '../../runtime/index.ts';

/** Server-sent events, each a `Build` as JSON. The first is the latest build. */
export const BUILDS_PATH = 'live/builds';
/** The JAR of the latest build that packed. */
export const LIVE_JAR_PATH = 'live/suite.jar';
/** The page posts an `Uncaught` here, as JSON. */
export const UNCAUGHT_PATH = 'live/uncaught';

export type Uncaught = Extract<TraceEvent, { kind: 'uncaught' }>;

export interface Build {
  /** Empty if it packed. */
  problems: readonly string[];
}
